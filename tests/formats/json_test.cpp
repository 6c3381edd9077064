#include "formats/reading.hpp"

namespace hangtime::test {
namespace {

TEST(Json, CommentsTrailingCommasAndAnyLineEndReadLikeACleanFile) {
  for (const char* text : {
           "// first\n{\"jump.height\": 100} // last",
           "{/* a \"quote, a } */ \"jump.height\" /**/ : 100}",
           "{\"jump\": {\"height\": 100,},}",
           "{\"jump.height\": 100, // it's high\n}",
           "{\r\n\t\"jump.height\": 100 // CRLF\r\n}\r\n",
           "{ // CR alone\r\"jump.height\": 100\r}",
           "{\u00A0\"jump.height\":\u00A0100}",
           "{\"jump.height\": 1e2}",
       }) {
    EXPECT_EQ(physics_from(text).settings, settings({{"jump.height", 100}})) << text;
  }
}

TEST(Json, WhatLooksLikeACommentInsideQuotesIsText) {
  JsonDocument document{Source{"f", R"(["..//##", "/* \" */", ",]"])"}};
  std::vector<std::string_view> strings;
  for (const Json item : document.root()) strings.push_back(item.string());
  EXPECT_THAT(strings, testing::ElementsAre("..//##", "/* \" */", ",]"));
}

TEST(Json, AValueKnowsHowItWasSpelt) {
  JsonDocument document{Source{"f", R"({"a": -1.50e+1, /* c */ "b": [true, null,], "c": "\u00e9"})"}};
  EXPECT_EQ(document.root()["a"].spelling(), "-1.50e+1");
  EXPECT_EQ(document.root()["a"].number(), -15);
  EXPECT_EQ(document.root()["B"].spelling(), "[true, null,]");
  EXPECT_EQ(document.root()["b"].size(), 2U);
  EXPECT_EQ(document.root()["c"].string(), "é");
}

TEST(Json, NamesAMistakeInANumber) {
  expect_each(Reader::physics, {
                                   {R"({"a": 0@,4})", "decimal comma"},
                                   {R"({"a": 1@,000})", "thousands separator"},
                                   {R"({"a": 1 @000})", "a number has no spaces"},
                                   {R"({"a": 7@-7})", "expected a comma"},
                                   {R"({"a": 1.2@.3})", "expected a comma"},
                                   {"7@-7", "after the end"},
                                   {"1e2@e", "after the end"},
                                   {R"({"a": @096})", "may not start with a zero"},
                                   {R"({"a": [1,@000]})", "thousands separator"},
                                   {R"({"a": @.5})", "digit before its point"},
                                   {R"({"a": @-.5})", "digit before its point"},
                                   {R"({"a": @96.})", "digit after its point"},
                                   {R"({"a": @+96})", "no plus sign"},
                                   {R"({"a": @−5})", "plain hyphen"},
                                   {R"({"a": 50@%})", "0.5 for 50%"},
                                   {R"({"a": 3 @tiles})", "goes in quotes, like \"3 tiles\""},
                                   {R"({"a": @NaN})", "finite number"},
                                   {R"({"a": @1e999})", "too large"},
                               });
}

TEST(Json, NamesAMistakeInQuoting) {
  expect_each(Reader::physics, {
                                   {R"({@“a”: 1})", "curly quote"},
                                   {R"({"a@”: 1})", "curly quote"},
                                   {R"({"a@”: 1, "b": 2})", "curly quote"},
                                   {R"({@'a': 1})", "single quote"},
                                   {R"({@a: 1})", "a key in double quotes"},
                                   {R"({"a": @cut})", "text goes in double quotes"},
                                   {R"({"a": @True})", "small letters"},
                                   {"{@\"a: 1,\n\"b\": 2}", "no closing quote"},
                                   {R"({"a: 1, @"b": 2})", "do not pair up"},
                                   {R"({"a": "say @"hi" now"})", "do not pair up"},
                                   {R"({"a": "C:@\users"})", "write two backslashes"},
                                   {"{\"a\": \"x@\ty\"}", "tab inside quotes"},
                               });
}

TEST(Json, NamesAMistakeInPunctuation) {
  expect_each(Reader::physics,
              {
                  {"{\"a\": 1\n @\"b\": 2}", "expected a comma before it"},
                  {R"({"a": 1@;})", "expected a comma"},
                  {R"({"a": "x"@"b": 2})", "expected a comma"},
                  {R"({"a"@= 1})", "expected a colon"},
                  {R"({"a": @})", "a value is missing"},
                  {R"({"a": 1,@, "b": 2})", "expected a key"},
                  {R"({"a": {"b": 1@]})", "closing }"},
                  {"{\"a\": {\"b\": 1}@\n", "ends too early"},
                  {R"({"a": 1}@})", "closing bracket too many"},
                  {R"({"a": 1} @{"b": 2})", "a file holds one object"},
                  {R"(@"a": 1)", "put { } around"},
                  {"{@# note\n}", "a comment starts with //"},
                  {"{\"a\": 1 @/ note\n}", "a comment starts with //"},
                  {"{@/* note }", "never closed"},
                  {"{\"a\": 1,\n\"b\": 2,\n@\"a\": 3, \"b\": 4}", "\"a\" is repeated (first on line 1)"},
              });
}

TEST(Json, SaysWhenAFileIsSomethingElse) {
  expect_each(Reader::physics, {
                                   {"@", "the file is empty"},
                                   {"@// nothing yet\n", "the file is empty"},
                                   {"@height = 96", "expected JSON"},
                                   {"@[1]", "expected an object"},
                                   {R"(@{\rtf1\ansi text})", "save it as plain text"},
                                   {std::string("PK\3\4@\0\0", 7), "not a text file"},
                                   {"{\n@<<<<<<< HEAD\n}", "merge conflict"},
                               });
}

TEST(Json, AFileCutShortAnywhereIsALocatedError) {
  const std::string whole =
      R"({"tiles": ["P\\\u002e", /* c */ "##",], "name": "é\"", "par": 1.5e+1, "physics": {"dash.enabled": true}})";
  ASSERT_TRUE(problems_in(Reader::level, whole).empty());
  for (std::size_t length = 0; length < whole.size(); ++length) {
    const Problems problems = problems_in(Reader::level, whole.substr(0, length));
    ASSERT_EQ(problems.size(), 1U) << length;
    EXPECT_EQ(problems[0].line, 1) << length;
    EXPECT_EQ(problems[0].severity, Problem::Severity::error) << length;
  }
}

TEST(Problem, ReadsAsFileLineColumnAndCause) {
  EXPECT_EQ((Problem{"a.json", 3, 7, "why"}.text()), "a.json:3:7: why");
  EXPECT_EQ((Problem{"a.json", 3, 7, "why", Problem::Severity::warning}.text()), "a.json:3:7: warning: why");
  EXPECT_EQ((Problem{"a.json", 0, 0, "why"}.text()), "a.json: why");
}

TEST(Problem, SpellsOutCharactersThatATerminalWouldObeyOrHide) {
  EXPECT_EQ((Problem{"f", 1, 1, "\x1B[2J\u200B"}.text()), "f:1:1: <U+001B>[2J<U+200B>");
}

} // namespace
} // namespace hangtime::test
