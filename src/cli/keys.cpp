// The table of tunables, for the terminal and for docs/physics.md.
#include "cli/commands.hpp"
#include "formats/key_search.hpp"
#include "formats/quantity.hpp"
#include "formats/text.hpp"
#include "importers/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hangtime {
namespace {

std::string range_text(const Tunable& tunable) {
  if (tunable.unit == Unit::on_off) return "true or false";
  if (tunable.unit == Unit::choice) return one_of(tunable.choices());
  return std::string(trimmed(fmt::format("{} to {} {}", tunable.least, tunable.most, unit_symbol(tunable.unit))));
}

void print_map_words(bool markdown) {
  if (markdown) fmt::print("| meaning | words |\n|---|---|\n");
  for (const WordRow& row : word_table()) {
    const std::string_view meaning = meaning_names[static_cast<std::size_t>(row.meaning)];
    const char* doubt = row.is_doubtful ? " (doubtful)" : "";
    fmt::print("{}\n", markdown ? fmt::format("| `{}` | {}{} |", meaning, row.words, doubt)
                                : fmt::format("{:<16}{}{}", meaning, row.words, doubt));
  }
}

} // namespace

int keys_command(Arguments& arguments) {
  std::vector<std::string> words;
  bool map_words = false;
  bool markdown = false;
  const Option about = arguments.texts("word", "WORD", words, "Only the keys about this, such as floaty or coyote");
  arguments.flag("--map-words", map_words, "List the words that Tiled and LDtk maps are read by instead")
      .excludes(about);
  arguments.flag("--markdown", markdown, "As a Markdown table");
  arguments.examples("  hangtime keys slippery\n  hangtime keys double jump");
  arguments.parse();

  if (map_words) {
    print_map_words(markdown);
    return 0;
  }
  const std::string phrase = fmt::format("{}", fmt::join(words, " "));
  const std::vector<const Tunable*> found = keys_about(phrase);
  if (found.empty()) {
    fmt::print(stderr, "hangtime: no key is about {}; `hangtime keys` lists them all\n", printable(in_quotes(phrase)));
    return 1;
  }
  if (markdown) fmt::print("| key | built in | range | meaning |\n|---|---|---|---|\n");
  for (const Tunable* key : found) {
    const Tunable& tunable = *key;
    const std::string built_in = value_text(tunable, tunable.built_in);
    if (markdown) {
      fmt::print("| `{}` | {} | {} | {} |\n", tunable.key, built_in, range_text(tunable), tunable.help);
    } else {
      fmt::print("{} = {}  ({})\n    {}\n", tunable.key, built_in, range_text(tunable), tunable.help);
    }
  }
  return 0;
}

} // namespace hangtime
