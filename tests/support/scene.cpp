#include "support/scene.hpp"

#include "formats/input_script.hpp"
#include "formats/physics_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace hangtime {
std::ostream& operator<<(std::ostream& out, Vec2 point) { return out << fmt::format("({}, {})", point.x, point.y); }
} // namespace hangtime

namespace hangtime::test {

Rows repeated(int count, const std::string& row) { return Rows(count, row); }

Rows stacked(std::initializer_list<Rows> parts) {
  Rows rows;
  for (const Rows& part : parts) rows.insert(rows.end(), part.begin(), part.end());
  return rows;
}

Rows plain(char floor, int columns) { return {std::string(columns / 2, '.') + 'P', std::string(columns, floor)}; }

Box tiles(double column, double row, double width, double height) {
  return {column * tile_size, row * tile_size, (column + width) * tile_size, (row + height) * tile_size};
}

Scene::Scene(const Rows& rows) : level_(LevelPlan::from_rows(rows)), state_(start_state(level_, physics_)) { forget(); }

Scene& Scene::set(std::string_view key, std::string_view value) {
  return edit(level_,
              Physics{tuning_of(parse_assignments(std::array{fmt::format("{}={}", key, value)}), physics_.tuning())});
}

Scene& Scene::set(std::string_view key, double value) { return set(key, fmt::format("{}", value)); }

Scene& Scene::add(const Object& object) {
  LevelPlan plan = level_.plan();
  plan.objects.push_back(object);
  return edit(Level{std::move(plan)}, physics_);
}

Scene& Scene::own(const MovingSolid& solid) {
  solids_.push_back(solid);
  return *this;
}

Scene& Scene::redraw(const Rows& rows) {
  LevelPlan plan = LevelPlan::from_rows(rows);
  plan.objects = level_.plan().objects;
  return edit(Level{std::move(plan)}, physics_);
}

Scene& Scene::edit(const Level& level, const Physics& physics) {
  carry_over(level_, level, state_);
  level_ = level;
  physics_ = physics;
  settle(level_, physics_, state_, solids_);
  if (state_.time > 0 || was_put_) return *this;
  state_ = start_state(level_, physics_);
  return forget();
}

Scene& Scene::put(Vec2 feet, Vec2 velocity) {
  place(level_, physics_, state_, feet, solids_);
  state_.player.velocity = velocity;
  was_put_ = true;
  return forget();
}

Scene& Scene::forget() {
  past_.assign(1, {state_.player, {}});
  return *this;
}

void Scene::tick(Buttons buttons) {
  for (MovingSolid& given : solids_) given.solid.box = given.solid.box.moved(given.moved);
  Contacts contacts;
  const Events events = step(level_, physics_, state_, buttons, solids_, &contacts);
  past_.push_back({state_.player, events, contacts});
}

Scene& Scene::play(std::string_view script) {
  std::string lines{script};
  std::replace(lines.begin(), lines.end(), ';', '\n');
  for (const Buttons buttons : ticks_of(read_script({"script", lines}, physics_.tuning().tick_rate))) tick(buttons);
  return *this;
}

Buttons Scene::buttons_named(std::string_view names) const {
  return read_script({"buttons", fmt::format("1 {}", names)}, physics_.tuning().tick_rate).at(0).buttons;
}

void Scene::tick_while_waiting(Buttons buttons, int since) {
  if (ticks() - since > 10 * physics_.tuning().tick_rate) throw std::runtime_error("waited ten seconds in vain");
  tick(buttons);
}

Scene& Scene::play_until(Event event, std::string_view buttons) {
  const Buttons held = buttons_named(buttons);
  const int since = ticks();
  while (ticks() == since || !past_.back().events.has(event)) tick_while_waiting(held, since);
  return *this;
}

Scene& Scene::play_until_airborne(std::string_view buttons) {
  const Buttons held = buttons_named(buttons);
  const int since = ticks();
  while (player().grounded) tick_while_waiting(held, since);
  return *this;
}

int Scene::count(Event event) const {
  return static_cast<int>(
      std::count_if(past_.begin(), past_.end(), [&](const Moment& moment) { return moment.events.has(event); }));
}

int Scene::airborne_ticks() const {
  return static_cast<int>(
      std::count_if(past_.begin(), past_.end(), [](const Moment& moment) { return !moment.grounded; }));
}

int Scene::apex_tick() const {
  const auto higher = [](const Moment& a, const Moment& b) { return a.position.y < b.position.y; };
  return static_cast<int>(std::min_element(past_.begin(), past_.end(), higher) - past_.begin());
}

} // namespace hangtime::test
