#include "importers/guesses.hpp"

#include <cmath>
#include <tuple>

namespace hangtime {
namespace {

using enum Meaning;

/// A few strays are less than this share of what they are set against.
constexpr double stray_share = 0.25;

/// In tiles: how many there are, or how long a shape is.
double amount_of(const Verdict& verdict, const ImportedMap& map) {
  return verdict.item == nullptr ? verdict.uses : std::max(verdict.box.width(), verdict.box.height()) / map.tile_size.y;
}

template <class Counts> double amount_where(const Verdicts& verdicts, const ImportedMap& map, Counts counts) {
  double amount = 0;
  for (const Verdict& verdict : verdicts) amount += counts(verdict) ? amount_of(verdict, map) : 0;
  return amount;
}

/// Pictures set down as objects are more often props, and a point is a place.
bool could_be_ground(const Verdict& verdict) {
  const bool is_shape =
      verdict.item == nullptr || (!verdict.item->placement && verdict.item->shape.kind != Shape::Kind::point);
  return is_shape && verdict.meaning() == scenery && !(verdict.reading && verdict.reading->is_order);
}

/// Ground is what has the most open tops to stand on.
double room_to_stand(const ArtLayer& art) {
  constexpr double lone_top = 0.3;
  constexpr double buried_tile = 0.001;
  // Tiles that are placed one by one have no neighbours to ask.
  constexpr double usual_share_of_tops = 0.25;
  double tops = static_cast<double>(art.placed_sprites.size()) * usual_share_of_tops;
  for (std::size_t index = art.columns; index < art.cells.size(); ++index) {
    if (art.cells[index].sprite == 0) continue;
    const bool is_top = art.cells[index - art.columns].sprite == 0;
    tops += (is_top ? 1 : buried_tile) * (art.cells[index - 1].sprite != 0 ? 1 : lone_top);
  }
  return tops;
}

bool is_doubtful_goal(const Verdict& verdict) { return verdict.meaning() == goal && verdict.reading->is_doubtful; }

/// With no start marked, levels are taken to run from left to right.
template <class Counts> Verdict* farthest_from_start(Verdicts& verdicts, Counts counts) {
  const auto marked =
      std::find_if(verdicts.begin(), verdicts.end(), [](const Verdict& one) { return one.meaning() == start; });
  const auto distance = [&](const Verdict& verdict) {
    if (marked == verdicts.end()) return verdict.box.right;
    const Vec2 way = verdict.box.middle() - marked->box.middle();
    return std::abs(way.x) + std::abs(way.y);
  };
  Verdict* farthest = nullptr;
  for (Verdict& verdict : verdicts) {
    if (counts(verdict) && (farthest == nullptr || distance(verdict) > distance(*farthest))) farthest = &verdict;
  }
  return farthest;
}

Verdict* lone_star(Verdicts& verdicts, const ImportedMap& map) {
  Verdict* star = nullptr;
  int stars = 0;
  for (Verdict& verdict : verdicts) {
    const Label& label = label_of(verdict, map);
    const std::string words = label.name + " " + label.type + " " + map.layers[verdict.layer].label.name;
    if (verdict.meaning() != gem || verdict.reading->is_order || !has_word(words, "star")) continue;
    star = &verdict;
    stars += verdict.uses;
  }
  return stars == 1 ? star : nullptr;
}

Verdict* likeliest_goal(Verdicts& verdicts, const ImportedMap& map) {
  const auto take = [](Verdict* verdict, const char* why) {
    if (verdict != nullptr) verdict->reading = {goal, why};
    return verdict;
  };
  const auto is_checkpoint = [](const Verdict& verdict) {
    return verdict.meaning() == checkpoint && !verdict.reading->is_order && verdict.uses == 1;
  };
  if (Verdict* door = take(farthest_from_start(verdicts, is_doubtful_goal), "the farthest way out")) return door;
  if (Verdict* last = take(farthest_from_start(verdicts, is_checkpoint), "the last checkpoint")) return last;
  return take(lone_star(verdicts, map), "the only star");
}

} // namespace

std::vector<std::size_t> likely_ground(const ImportedMap& map, const Verdicts& verdicts, std::size_t room,
                                       const Corrections& corrections) {
  const auto is_here = [&](const Verdict& verdict) { return map.layers[verdict.layer].art.room == room; };
  const double marked =
      amount_where(verdicts, map, [&](const Verdict& one) { return is_here(one) && is_ground(one.meaning()); });
  if (marked >= stray_share * map.map_art.rooms[room].area.width() / map.tile_size.x) return {};

  std::map<std::size_t, double> unmarked;
  for (const Verdict& verdict : verdicts) {
    if (is_here(verdict) && could_be_ground(verdict)) unmarked[verdict.layer] += amount_of(verdict, map);
  }
  // Values beat pictures, and what is not called scenery beats what is.
  std::vector<std::tuple<bool, bool, double, std::size_t>> ranks;
  for (const auto& [index, amount] : unmarked) {
    const ImportedLayer& layer = map.layers[index];
    const bool is_unnamed = !reading_of(layer, corrections);
    const double tops = layer.items.empty() ? room_to_stand(layer.art) : amount;
    if (tops > 0 && marked < stray_share * amount && (is_unnamed || marked == 0))
      ranks.emplace_back(layer.is_data && is_unnamed, is_unnamed && tops >= 1, tops, index);
  }
  std::sort(ranks.rbegin(), ranks.rend());
  std::vector<std::size_t> layers;
  layers.reserve(ranks.size());
  for (const auto& rank : ranks) layers.push_back(std::get<std::size_t>(rank));
  return layers;
}

void take_as_ground(Verdicts& verdicts, std::size_t layer) {
  for (Verdict& verdict : verdicts) {
    if (verdict.layer == layer && could_be_ground(verdict)) verdict.reading = {solid, "a guess"};
  }
}

void settle_ledges(Verdicts& verdicts, const ImportedMap& map) {
  const auto amount = [&](Meaning meaning) {
    return amount_where(verdicts, map, [&](const Verdict& verdict) { return verdict.meaning() == meaning; });
  };
  const Meaning settled = amount(solid) > stray_share * amount(ledge) ? one_way : solid;
  for (Verdict& verdict : verdicts) {
    if (verdict.meaning() == ledge) verdict.reading->meaning = settled;
  }
}

const Verdict* settle_goal(Verdicts& verdicts, const ImportedMap& map, bool goal_is_given) {
  const bool has_goal = goal_is_given || std::any_of(verdicts.begin(), verdicts.end(), [](const Verdict& verdict) {
                          return verdict.meaning() == goal && !is_doubtful_goal(verdict);
                        });
  const Verdict* guessed = has_goal ? nullptr : likeliest_goal(verdicts, map);
  for (Verdict& verdict : verdicts) {
    if (is_doubtful_goal(verdict)) verdict.reading = {scenery, "something else is a likelier goal"};
  }
  return guessed;
}

} // namespace hangtime
