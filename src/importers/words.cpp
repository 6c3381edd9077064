#include "importers/words.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangtime {
namespace {

constexpr auto word_rows = std::to_array<WordRow>({
    {Meaning::thin_ice, "thinice fallingplatform fallingblock"},
    {Meaning::one_way, "oneway semisolid jumpthrough jumpthru passthrough dropthrough floating shelf cloudplatform"},
    {Meaning::solid, "blocker barrier"},
    {Meaning::scenery,
     "nocollision nonsolid bg back behind background backdrop decor decoration deco detail scenery shadow "
     "parallax sky cloud prop light camera patrol waypoint path"},
    {Meaning::hazard,
     "hazard spike lava acid death deadly die kill lethal damage hurt harm danger saw bomb trap thorn fire donttouch "
     "mine landmine sawblade buzzsaw blade needle poison toxic laser flame magma killzone deathzone"},
    {Meaning::ladder, "ladder climb climbable rope vine"},
    {Meaning::water, "water swim liquid pool"},
    {Meaning::checkpoint, "checkpoint savepoint respawn"},
    {Meaning::thistle, "thistle"},
    {Meaning::walker, "walker enemy enemies monster mob slime baddie zombie"},
    {Meaning::gem, "gem coin collectible collectable pickup treasure diamond star fruit apple cherry cherries banana "
                   "melon berry berries strawberry jewel money loot"},
    {Meaning::spring, "spring springboard trampoline jumppad"},
    {Meaning::wind, "wind current updraft updraught"},
    {Meaning::moving_platform, "movingplatform moving elevator lift"},
    {Meaning::chaser, "chaser avalanche"},
    {Meaning::gravity, "gravityfield gravityzone lowgravity"},
    {Meaning::sign, "sign signpost"},
    {Meaning::bounce_pad, "bouncepad bounce bouncy"},
    {Meaning::conveyor_left, "conveyorleft"},
    {Meaning::conveyor_right, "conveyorright conveyor"},
    {Meaning::thin_ice, "crumble crumbling crumbly collapsing disappearing vanishing"},
    {Meaning::ice, "ice slippery"},
    {Meaning::goal, "goal exit finish flag end levelend win victory nextlevel celebration"},
    {Meaning::start, "start player spawn hero entrance"},
    {Meaning::solid, "solid collision collide collidable collider static obstacle blocked blocking ground terrain wall "
                     "floor slope ramp block dirt stone rock brick land pipe crate girder pillar cliff ceiling"},
    {Meaning::ledge, "platform ledge bridge"},
    {Meaning::gem, "gold silver", true},
    {Meaning::walker,
     "bat snail spider goblin skeleton snake rat frog toad lizard turtle crab scorpion beetle bee wasp slug worm "
     "wolf boar shark piranha ghost mummy vampire orc troll golem demon dragon",
     true},
    {Meaning::goal, "portal door doorway gate teleport teleporter warp", true},
    {Meaning::scenery,
     "lamp torch candle tree bush flower foliage plant fog overlay particle music sound label note comment", true},
});

/// "isSpikeTrap2" gives is, spike and trap, and then isspike and spiketrap.
std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words = split_words(text.substr(0, 200));
  for (std::size_t index = 1, count = words.size(); index < count; ++index)
    words.push_back(words[index - 1] + words[index]);
  return words;
}

bool row_has(const WordRow& row, std::string_view word) {
  const auto has = [&](std::string_view exactly) {
    for (std::size_t at = row.words.find(exactly); at != std::string_view::npos; at = row.words.find(exactly, at + 1)) {
      const std::size_t end = at + exactly.size();
      if ((at == 0 || row.words[at - 1] == ' ') && (end == row.words.size() || row.words[end] == ' ')) return true;
    }
    return false;
  };
  return word.size() > 1 && (has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1))));
}

/// The number of rows if none has a word of `text`.
std::size_t first_row_for(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  const auto row = std::find_if(word_rows.begin(), word_rows.end(), [&](const WordRow& candidate) {
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return row_has(candidate, word); });
  });
  return row - word_rows.begin();
}

std::optional<Reading> read_order(const Label& label, const Corrections& corrections) {
  for (const std::string& name : {label.id, label.name, label.type}) {
    const auto correction = corrections.find(lowercase(trimmed(name)));
    if (!name.empty() && correction != corrections.end())
      return Reading{correction->second, "the file beside the map says so", true};
  }
  const std::optional<Meaning> meaning = meaning_named(label.property("hangtime").value_or(""));
  return meaning ? std::optional{Reading{*meaning, "its property hangtime says so", true}} : std::nullopt;
}

} // namespace

std::span<const WordRow> word_table() { return word_rows; }

std::optional<Meaning> meaning_named(std::string_view name) {
  std::string plain = lowercase(trimmed(name));
  std::replace_if(
      plain.begin(), plain.end(), [](char letter) { return letter == '-' || letter == ' '; }, '_');
  const auto found = std::find(meaning_names.begin(), meaning_names.end(), plain);
  return found == meaning_names.end() ? std::nullopt
                                      : std::optional{static_cast<Meaning>(found - meaning_names.begin())};
}

bool has_word(std::string_view text, std::string_view word) {
  const std::vector<std::string> words = words_in(text);
  return std::any_of(words.begin(), words.end(), [&](const std::string& one) { return row_has({{}, word}, one); });
}

int words_besides(Meaning meaning, std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  // The first half are the words, and the rest their pairs.
  return static_cast<int>(
      std::count_if(words.begin(), words.begin() + (std::ssize(words) + 1) / 2, [&](const std::string& word) {
        const std::size_t row = first_row_for(word);
        return row == word_rows.size() || word_rows[row].meaning != meaning;
      }));
}

std::optional<Reading> read_meaning(const Label& label, const Corrections& corrections) {
  if (auto order = read_order(label, corrections)) return order;
  std::size_t best = word_rows.size();
  Reading reading{};
  const auto consider = [&](std::string_view text, const std::string& why, bool by_property) {
    const std::size_t row = first_row_for(text);
    if (row >= best) return;
    best = row;
    reading = {word_rows[row].meaning, why, false, by_property, word_rows[row].is_doubtful};
  };
  consider(label.type, "its type is " + in_quotes(trimmed(label.type)), false);
  consider(label.name, "its name", false);
  bool said_not_solid = false;
  for (const auto& [lower_key, property] : label.properties) {
    const auto& [key, value] = property;
    const std::string why = fmt::format("its property {} is {}", in_quotes(key), in_quotes(value));
    const bool names_a_kind = lower_key.ends_with("type") || lower_key == "kind" || lower_key == "class" ||
                              lower_key == "collision" || lower_key == "tag";
    std::string_view digits = value;
    const bool does_damage = lower_key == "damage" && take_number(digits).value_or(0) > 0;
    if (lowercase(value) == "true" || value == "1" || does_damage) consider(key, why, true);
    if (names_a_kind) consider(value, why, true);
    said_not_solid =
        said_not_solid ||
        (value == "false" && (lower_key.starts_with("collid") || lower_key == "solid" || lower_key == "collision"));
  }
  const bool found = best < word_rows.size();
  if (said_not_solid && (!found || reading.meaning == Meaning::solid))
    return Reading{Meaning::scenery, "a property says that it is not solid", false, true};
  return found ? std::optional{reading} : std::nullopt;
}

} // namespace hangtime
