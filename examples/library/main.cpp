// A game on the library: take the gems, then touch the green goal. Arrows run, Space jumps, X dashes.
#include <SDL.h>
#include <hangtime/step.hpp>

#include <algorithm>

using namespace hangtime;

Level make_level() {
  LevelPlan plan = LevelPlan::from_rows({
      "..............................",
      "..........*................G..",
      ".........===.............#####",
      "..............................",
      "....*.................==......",
      "...===..............*.........",
      "..............................",
      ".P......##..............###...",
      "############^^^^^^^^##########",
  });
  plan.objects.emplace_back(Platform{{.box = {384, 224, 448, 240}, .travel = {192, 0}, .speed = 80}});
  return Level{plan};
}

Physics make_physics() {
  Tuning tuning;
  tuning.jump_height = 3.25 * tile_size;
  tuning.jump_coyote_time = tuning.jump_buffer_time = 0.1;
  tuning.dash_enabled = true;
  return Physics{tuning};
}

void draw(SDL_Renderer* renderer, const Level& level, const Physics& physics, const State& state) {
  const auto fill = [&](const Box& box, Uint32 rgb) {
    const SDL_Rect rect{int(box.left), int(box.top), int(box.width()), int(box.height())};
    SDL_SetRenderDrawColor(renderer, rgb >> 16U, rgb >> 8U, rgb, 255);
    SDL_RenderFillRect(renderer, &rect);
  };
  fill(level.bounds(), 0x272040);
  for (int row = 0; row < level.plan().rows; ++row) {
    for (int column = 0; column < level.plan().columns; ++column) {
      const Tile tile = level.tile(column, row);
      const Box box = tile_box(column, row);
      if (tile == Tile::solid) fill(box, 0x5C4A7D);
      if (tile == Tile::one_way) fill({box.left, box.top, box.right, box.top + 6}, 0xC98A55);
      if (tile == Tile::spikes) fill({box.left + 4, box.bottom - 12, box.right - 4, box.bottom}, 0xE8485A);
      if (tile == Tile::goal) fill(box, 0x5CB84F);
      if (tile == Tile::gem && !is_gone(level, state, column, row)) fill(box.grown(-10, -10), 0xFFD35C);
    }
  }
  for (const Object& object : level.plan().objects) fill(std::get<Platform>(object).patrol.at(state.time), 0x7885A3);
  if (!state.player.dead) fill(body_of(physics, state.player.position), state.player.dash_used ? 0x62C4DC : 0xFFF1D6);
  SDL_RenderPresent(renderer);
}

int main(int, char**) {
  const Level level = make_level();
  const Physics physics = make_physics();
  State state = start_state(level, physics);

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_CreateWindowAndRenderer(int(level.bounds().right), int(level.bounds().bottom), 0, &window, &renderer) != 0) {
    SDL_Log("cannot open a window: %s", SDL_GetError());
    return 1;
  }
  SDL_SetWindowTitle(window, "little game: arrows run, Space jumps, X dashes");

  constexpr std::array keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                            SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE, SDL_SCANCODE_X}; // In the order of `Button`.
  for (double played = SDL_GetTicks() / 1000.0; !state.finished && !SDL_QuitRequested(); SDL_Delay(2)) {
    SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT); // Only the state of the keys is used.
    // Real time goes in and whole ticks come out. A stall is dropped.
    const double now = SDL_GetTicks() / 1000.0;
    for (played = std::max(played, now - 0.1); played < now; played += physics.dt()) {
      Buttons buttons;
      for (std::size_t key = 0; key < keys.size(); ++key) {
        if (SDL_GetKeyboardState(nullptr)[keys[key]] != 0) buttons.add(static_cast<Button>(key));
      }
      if (step(level, physics, state, buttons).has(Event::gem)) SDL_Log("a gem!");
    }
    draw(renderer, level, physics, state);
  }
  SDL_Log("%zu of %zu gems in %.1f s", gems_taken(level, state), level.gem_count(), state.time);
  SDL_Quit();
  return 0;
}
