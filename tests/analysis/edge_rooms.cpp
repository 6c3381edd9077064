#include "edge_rooms.hpp"

#include "support/scene.hpp"
#include "support/shipped.hpp"

#include <array>
#include <cstddef>
#include <iterator>
#include <map>
#include <random>

namespace hangtime::test::edge {
namespace {

constexpr int columns = 30;
constexpr int rows = 16;
constexpr int floor_row = 14;

class Builder {
public:
  Builder(unsigned seed, const Tuning& tuning)
      : room{{columns, rows, std::vector(std::size_t{columns} * rows, Tile::empty)}, tuning}, random_(seed) {}

  /// Both ends count. A standard distribution would differ from one library to the next.
  int between(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }

  void fill(int left, int top, int width, int height, Tile tile = Tile::solid) {
    for (int row = top; row < std::min(top + height, rows); ++row) {
      for (int column = left; column < std::min(left + width, columns); ++column)
        room.plan.tiles[row * columns + column] = tile;
    }
  }

  /// The start and the goal, each on a bank. Gives the first column of the gap between them.
  int banks(int gap, int most_rise, int least_rise = 0) {
    const int edge = between(5, 9);
    const int rise = between(least_rise, most_rise);
    fill(0, floor_row, edge, rows);
    fill(edge + gap, floor_row - rise, columns, rows);
    fill(1, floor_row - 1, 1, 1, Tile::start);
    fill(columns - 2, floor_row - rise - 1, 1, 1, Tile::goal);
    return edge;
  }

  void add(const Object& object) { room.plan.objects.push_back(object); }

  void turn(const char* key, double easy, double hard) {
    room.key = key;
    room.easy = easy;
    room.hard = hard;
  }
  void turn_speed() { turn(room.tuning.sprint_enabled ? "sprint.max_speed" : "run.max_speed", 900, 40); }
  void turn_height() { turn("jump.height", 400, 16); }

  EdgeRoom room;

private:
  std::mt19937 random_;
};

Vec2 feet_in(int column, int row) { return foot_of(tile_box(column, row)); }

void gap(Builder& it) {
  it.banks(it.between(6, 10), 2);
  it.turn_speed();
}

void ledge(Builder& it) {
  it.banks(0, 7, 4);
  it.turn_height();
}

void dash(Builder& it) {
  it.banks(it.between(13, 17), 3);
  it.room.tuning.dash_enabled = true;
  it.turn("dash.speed", 2500, 100);
}

void air_jump(Builder& it) {
  it.banks(it.between(9, 13), 4, 1);
  it.room.tuning.jump_air_jumps = 1;
  it.turn_speed();
}

void walls(Builder& it) {
  const int width = it.between(6, 9);
  const int edge = it.banks(width, 11, 11);
  it.fill(edge, floor_row, width, rows);
  it.fill(edge - 1, 0, 1, floor_row - 3);
  it.room.tuning.wall_enabled = true;
  it.turn_speed();
}

void water(Builder& it) {
  const int width = it.between(8, 10);
  const int edge = it.banks(width, 4, 2);
  it.fill(edge, floor_row, width, 1, Tile::water);
  it.fill(edge, floor_row + 1, width, 1);
  it.room.tuning.jump_height = 40;
  it.turn("water.stroke_speed", 1500, 50);
}

void wind(Builder& it) {
  const int width = it.between(8, 11);
  const int edge = it.banks(width, 2);
  const Vec2 push{it.between(-5, 9) * 100.0, it.between(-7, 3) * 100.0};
  it.add(Wind{tiles(edge, it.between(4, 9), width, 8), push});
  it.turn_speed();
}

void bounce_pad(Builder& it) {
  const int edge = it.banks(8, 7, 5);
  it.fill(edge + it.between(2, 4), floor_row + 1, 2, 1, Tile::bounce_pad);
  it.turn_height();
}

void platforms(Builder& it) {
  const int width = it.between(15, 18);
  const int edge = it.banks(width, 3);
  const Vec2 travel{it.between(2, 5) * tile_size, it.between(-3, 0) * tile_size};
  it.add(Platform{{tiles(edge + 4, floor_row, 2, 0.5), travel, it.between(5, 20) * 10.0}});
  if (it.between(0, 1) == 0) it.add(Platform{{tiles(edge + width - 6, floor_row - 4, 1, 0.5), {0, 160}, 77}});
  it.turn_speed();
}

void stomp(Builder& it) {
  const int width = it.between(10, 14);
  const int edge = it.banks(width, 2);
  const Vec2 travel{64, it.between(-1, 1) * tile_size};
  it.add(Walker{{walker_box(feet_in(edge + width / 2 - 1, floor_row - 1)), travel, it.between(4, 9) * 10.0}});
  it.turn_speed();
}

void hit(Builder& it) {
  const int edge = it.banks(it.between(8, 11), 2);
  it.add(Walker{{walker_box(feet_in(edge - 2, floor_row - 1)), {it.between(-1, 0) * tile_size, 0}, 40}, true});
  it.turn_speed();
}

void spikes(Builder& it) {
  const int edge = it.banks(0, 0);
  const int width = it.between(3, 5);
  const int roof = floor_row - it.between(3, 4);
  it.fill(edge + 3, floor_row - 1, width, 1, Tile::spikes);
  it.fill(edge, 0, width + 6, roof);
  it.fill(edge, roof, width + 6, 1, Tile::hanging_spikes);
  it.turn_speed();
}

void saws(Builder& it) {
  it.banks(0, 0);
  it.fill(6, 0, 20, floor_row - 3);
  for (const int column : {9, 13, 17}) {
    const Box box = tiles(column, floor_row - 3, it.between(1, 2), 1);
    it.add(Walker{.patrol = {box, {0, 64}, it.between(60, 160) * 1.0}, .deadly = true});
  }
  it.turn_speed();
}

void slots(Builder& it) {
  it.fill(0, 4, 5, rows);
  it.fill(0, rows - 1, columns, 1);
  it.fill(1, 3, 1, 1, Tile::start);
  it.fill(columns - 2, rows - 2, 1, 1, Tile::goal);
  int slot = it.between(7, 10);
  for (const int row : {6, 10}) {
    it.add(Zone{tiles(5, row, slot - 5, 0.5)});
    it.add(Zone{tiles(slot + 1.5, row, columns, 0.5)});
    slot += it.between(-1, 2);
  }
  it.turn("player.width", 4, 64);
}

void stepping_stones(Builder& it) {
  constexpr std::array stones{Tile::solid, Tile::solid, Tile::one_way, Tile::ice, Tile::conveyor_left, Tile::thin_ice};
  it.fill(0, floor_row, 4, rows);
  it.fill(1, floor_row - 1, 1, 1, Tile::start);
  int row = floor_row;
  for (int column = 4 + it.between(2, 5); column < 25; column += it.between(4, 7)) {
    row = std::clamp(row - it.between(-1, 3), 4, floor_row);
    it.fill(column, row, 2, 1, stones.at(it.between(0, 5)));
  }
  it.fill(27, row, 3, rows);
  it.fill(28, row - 1, 1, 1, Tile::goal);
  it.room.tuning.ledge_enabled = it.between(0, 1) == 0;
  it.turn_speed();
}

const std::map<std::string, void (*)(Builder&)>& kinds() {
  static const std::map<std::string, void (*)(Builder&)> all{{"air_jump", air_jump},
                                                             {"bounce_pad", bounce_pad},
                                                             {"dash", dash},
                                                             {"gap", gap},
                                                             {"hit", hit},
                                                             {"ledge", ledge},
                                                             {"platforms", platforms},
                                                             {"saws", saws},
                                                             {"slots", slots},
                                                             {"spikes", spikes},
                                                             {"stepping_stones", stepping_stones},
                                                             {"stomp", stomp},
                                                             {"walls", walls},
                                                             {"water", water},
                                                             {"wind", wind}};
  return all;
}

} // namespace
} // namespace hangtime::test::edge

namespace hangtime::test {

Physics EdgeRoom::physics_at(double value) const {
  Tuning turned = tuning;
  find_tunable(key)->set(turned, value);
  return Physics{turned};
}

std::vector<std::string> kinds_of_edge_room() {
  std::vector<std::string> names;
  for (const auto& [name, build] : edge::kinds()) names.push_back(name);
  return names;
}

EdgeRoom edge_room(const std::string& kind, unsigned seed) {
  constexpr std::array presets{"floaty", "heavy", "hedgehog", "ice", "plumber", "precise", "snappy", "textbook"};
  const auto number = static_cast<unsigned>(std::distance(edge::kinds().begin(), edge::kinds().find(kind)));
  const std::string preset = presets.at((number + seed / 2 * 3) % presets.size());
  Settings settings;
  if (seed % 2 == 1) settings = read_physics(Source::read(project_file("config/presets/" + preset + ".json"))).settings;
  edge::Builder builder{seed * 100 + number, shipped_tuning(settings)};
  edge::kinds().at(kind)(builder);
  return builder.room;
}

} // namespace hangtime::test
