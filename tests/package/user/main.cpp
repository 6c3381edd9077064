// A stranger's program. It stands for every program written against the public headers, so add to it
// and never change it to suit them.
#include <hangtime/files.hpp>
#include <hangtime/step.hpp>

#include <iostream>

using namespace hangtime;

void play(const Physics& physics) {
  LevelPlan plan = LevelPlan::from_rows({"", "", "", "P...*.G", "#######"});
  const Box far_up = tile_box(0, -20);
  plan.objects = {Solid{.box = far_up, .one_way = true, .surface = Surface::ice},
                  Zone{.box = far_up, .kind = Zone::Kind::water},
                  Wind{.box = far_up, .acceleration = {1, 0}},
                  Platform{.patrol = {.box = far_up, .travel = {tile_size, 0}, .speed = 1}},
                  Walker{.patrol = {.box = walker_box(foot_of(far_up))}},
                  Spring{.box = spring_box(foot_of(far_up)), .height = 1}};
  const Level level{plan};
  State state = start_state(level, physics);
  place(level, physics, state, state.player.position + Vec2{1, 0});
  carry_over(level, level, state);
  settle(level, physics, state);

  const char* gap = "";
  while (!state.finished && state.time < 10) {
    const Events events = step(level, physics, state, state.time < 1 ? Buttons{Button::jump} : Buttons{Button::right});
    for (const Event event : {Event::jump, Event::land, Event::gem, Event::goal}) {
      if (!events.has(event)) continue;
      std::cout << gap << event_names[static_cast<std::size_t>(event)];
      gap = " ";
    }
  }
  const bool as_expected = is_gone(level, state, 4, 3) && !is_gone(level, state, 4) &&
                           gems_taken(level, state) == level.gem_count() && state.player.grounded &&
                           state.player.facing == 1 && overlap(body_of(physics, state.player.position), tile_box(6, 3));
  std::cout << (as_expected ? "\n" : " but the state is wrong\n");
}

void make_mistakes() {
  try {
    Tuning tuning;
    find_tunable("jump.height")->set(tuning, 0);
    const Physics refused{tuning};
  } catch (const std::invalid_argument& mistake) {
    std::cout << mistake.what() << '\n';
  }
  try {
    const Level refused{LevelPlan{.columns = 1, .rows = 1, .tiles = {Tile::start}, .objects = {Solid{}}}};
  } catch (const std::invalid_argument& mistake) {
    std::cout << mistake.what() << '\n';
  }
  try {
    load_tuning("none.json");
  } catch (const FileError& error) {
    std::cout << error.problems().front().file << '\n';
  }
}

int main(int count, char** words) {
  if (count != 3) return 2;
  const Tuning tuning = load_tuning(words[1]).tuning;
  std::cout << load_level(words[2], tuning).name << '\n';
  play(Physics{tuning});
  make_mistakes();
}
