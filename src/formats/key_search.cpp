#include "formats/key_search.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <sstream>
#include <string>

namespace hangtime {
namespace {

/// In lower case, with a space before each word, so that "ice" is not found in "twice".
std::string as_words(std::string_view text) {
  std::string spaced = lowercase(text);
  const auto parts_words = [](char letter) { return std::string_view{"._-\""}.find(letter) != std::string_view::npos; };
  std::replace_if(spaced.begin(), spaced.end(), parts_words, ' ');
  std::istringstream stream{spaced};
  std::string words;
  for (std::string word; stream >> word;) words += " " + word;
  return words;
}

std::vector<const Tunable*> keys_with_each(const std::vector<std::string>& parts) {
  std::vector<const Tunable*> found;
  for (const Tunable& tunable : tunables()) {
    const std::string text =
        as_words(tunable.key) + "," + as_words(tunable.help) + "," + as_words(tunable.search_words());
    const auto is_there = [&](const std::string& part) { return text.find(part) != std::string::npos; };
    if (std::all_of(parts.begin(), parts.end(), is_there)) found.push_back(&tunable);
  }
  return found;
}

} // namespace

std::vector<const Tunable*> keys_about(std::string_view phrase) {
  const std::string whole = as_words(phrase);
  if (std::vector<const Tunable*> found = keys_with_each({whole}); !found.empty()) return found;
  std::istringstream stream{whole};
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(" " + word);
  return keys_with_each(words);
}

} // namespace hangtime
