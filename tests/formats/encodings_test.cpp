#include "formats/reading.hpp"

namespace hangtime::test {
namespace {

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

TEST(Encodings, EachReadsAsTheSameTextAndIsWrittenBackAsItWas) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"// café 🎮", "// café 🎮"},
      {"\uFEFF// café 🎮", "// café 🎮"},
      {utf16(u"\uFEFF// café 🎮", false), "// café 🎮"},
      {utf16(u"\uFEFF// café 🎮", true), "// café 🎮"},
      {utf16(u"// café 🎮", false), "// café 🎮"},
      {utf16(u"// café 🎮", true), "// café 🎮"},
      {"// caf\xE9 \x80 \x93", "// café € “"},
  };
  for (const auto& [bytes, text] : files) {
    const Source source{"f", bytes};
    EXPECT_EQ(source.text(), text);
    EXPECT_EQ(source.encoded(text), bytes);
  }
}

TEST(Encodings, TextThatWindows1252CannotHoldIsWrittenAsUtf8) {
  const Source western{"f", "// caf\xE9"};
  // The last has only letters that it holds, but their bytes would be read as UTF-8.
  for (const std::string text : {"Тест", "Łódź", "café 🎮", "Ã©"}) EXPECT_EQ(western.encoded(text), text);
}

TEST(Encodings, AMarkAddedTwiceIsDropped) { EXPECT_EQ((Source{"f", "\uFEFF\uFEFF{}"}.text()), "{}"); }

TEST(Encodings, Utf32IsRefusedByName) {
  EXPECT_EQ(refusal_of([] { physics_from(std::string("\xFF\xFE\0\0{\0\0\0}\0\0\0", 12)); }),
            "physics.json: the file is saved as UTF-32; save it as UTF-8");
}

TEST(Encodings, AScriptFromPowerShellReads) {
  EXPECT_EQ(script_from(utf16(u"\uFEFF24 right\r\n", false)), (InputScript{{24, {Button::right}}}));
}

TEST(Encodings, APlaceCountsCharactersAndLinesAlikeInAll) {
  for (const std::string& bytes : {std::string("{\n/*é*/ x}"), std::string("\uFEFF{\r\n/*é*/ x}"),
                                   std::string("{\r/*\xE9*/ x}"), utf16(u"\uFEFF{\r\n/*é*/ x}", false)}) {
    EXPECT_THAT(refusal_of([&] { physics_from(bytes); }), testing::StartsWith("physics.json:2:7: found \"x\""));
  }
}

TEST(Encodings, CurlyQuotesSavedByWindowsAreNamed) {
  EXPECT_THAT(refusal_of([] { physics_from("{\x93jump\x94: {}}"); }), HasSubstr("1:2: found a curly quote"));
}

TEST(Encodings, EveryByteOfAWindowsFileIsKept) {
  std::string bytes = "// ";
  for (int byte = 0xFF; byte >= 0x80; --byte) bytes += static_cast<char>(byte);
  const Source source{"f", bytes};
  EXPECT_THAT(source.text(), testing::EndsWith("ƒ‚\u0081€"));
  EXPECT_EQ(source.encoded(source.text()), bytes);
}

TEST(Encodings, HalfACharacterOfUtf16DoesNotStopTheReading) {
  EXPECT_EQ((Source{"f", utf16(u"\uFEFFa\xD800z\xDC00", false) + "x"}.text()), "a\uFFFDz\uFFFD");
}

TEST(Encodings, ALongFileIsConvertedWhole) {
  std::u16string text = u"\uFEFF";
  for (int count = 0; count < 5000; ++count) text += u"a🎮é";
  const Source source{"f", utf16(text, true)};
  EXPECT_EQ(source.text().size(), 5000U * 7);
  EXPECT_EQ(source.encoded(source.text()), utf16(text, true));
}

} // namespace
} // namespace hangtime::test
