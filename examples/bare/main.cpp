// A whole platformer in one file, with no assists. Arrows or A and D run, Space jumps, Esc quits.
// Distances are pixels, times are seconds, and y grows downwards.
#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

constexpr double dt = 1.0 / 120;

// Choose the jump that you want to see. Gravity and the launch speed follow from it.
constexpr double jump_height = 96, time_to_apex = 0.4;
constexpr double rise_gravity = 2 * jump_height / (time_to_apex * time_to_apex);
constexpr double launch_speed = 2 * jump_height / time_to_apex;
constexpr double fall_gravity = rise_gravity * 1.75, terminal_velocity = 900;
constexpr double release_cut = 0.5;

constexpr double top_speed = 260;
constexpr double ground_acceleration = 2400, air_acceleration = ground_acceleration * 0.65;
constexpr double ground_friction = 2800, air_friction = 400;

constexpr int tile = 32, half_width = 10, height = 28;
constexpr auto level = std::to_array<std::string_view>({
    "##############################",
    "#............................#",
    "#............................#",
    "#............................#",
    "#...####...##...###..........#",
    "#.....................##.....#",
    "#............................#",
    "#.........................####",
    "#............................#",
    "#....................###.....#",
    "#...............##...........#",
    "#..........###...............#",
    "#......................####..#",
    "#......##....................#",
    "#......##.........#..........#",
    "#....######......###.......###",
    "##############################",
});
constexpr int columns = level[0].size(), rows = level.size();

struct Input {
  int direction = 0; // -1, 0 or 1
  bool jump = false;
};

struct Player {
  double x = 2.5 * tile, y = 16 * tile; // the middle of the soles
  double vx = 0, vy = 0;
  bool grounded = true, jump_was_held = false, can_cut = false;
};

int tile_at(double position) { return static_cast<int>(std::floor(position / tile)); }

/// Touching is not overlapping, so an edge that lies on a tile's border does not count that tile.
bool overlaps_solid(double left, double top, double right, double bottom) {
  for (int row = tile_at(top); row * tile < bottom; ++row) {
    for (int column = tile_at(left); column * tile < right; ++column) {
      if (row >= 0 && row < rows && column >= 0 && column < columns && level[row][column] == '#') return true;
    }
  }
  return false;
}

/// Moves `value` towards `target` by `amount`, and never past it.
double approach(double value, double target, double amount) {
  return value < target ? std::min(value + amount, target) : std::max(value - amount, target);
}

/// One tick's distance, in whole grains. Their sums are exact, so "touching" needs no tolerance.
constexpr double grain = 1.0 / 65536;
double distance_at(double speed) { return std::rint(speed * dt / grain) * grain; }

/// One axis at a time, so that a hit says which way to back out. No tick may cross a whole tile.
void move_and_collide(Player& p) {
  p.x += distance_at(p.vx);
  if (overlaps_solid(p.x - half_width, p.y - height, p.x + half_width, p.y)) {
    if (p.vx > 0) p.x = tile_at(p.x + half_width) * tile - half_width;
    if (p.vx < 0) p.x = (tile_at(p.x - half_width) + 1) * tile + half_width;
    p.vx = 0;
  }

  p.y += distance_at(p.vy);
  p.grounded = p.vy >= 0 && overlaps_solid(p.x - half_width, p.y, p.x + half_width, p.y + grain);
  if (p.grounded) {
    p.y = tile_at(p.y) * tile;
    p.vy = 0;
  } else if (overlaps_solid(p.x - half_width, p.y - height, p.x + half_width, p.y)) {
    p.y = (tile_at(p.y - height) + 1) * tile + height;
    p.vy = 0;
  }
}

void step(Player& p, Input input) {
  // Buttons set the velocity. Letting go on the way up cuts it, once.
  if (p.can_cut && !input.jump) {
    if (p.vy < 0) p.vy *= release_cut;
    p.can_cut = false;
  }
  if (input.jump && !p.jump_was_held && p.grounded) {
    p.vy = -launch_speed;
    p.grounded = false;
    p.can_cut = true;
  }
  p.jump_was_held = input.jump;

  // Accelerations change it.
  const double acceleration = p.grounded ? ground_acceleration : air_acceleration;
  const double friction = p.grounded ? ground_friction : air_friction;
  p.vx = approach(p.vx, input.direction * top_speed, (input.direction != 0 ? acceleration : friction) * dt);
  p.vy = std::min(p.vy + (p.vy < 0 ? rise_gravity : fall_gravity) * dt, terminal_velocity);

  // The new velocity moves the box: semi-implicit Euler.
  move_and_collide(p);
}

void draw(SDL_Renderer* renderer, double x, double y) {
  const auto fill = [&](SDL_Color colour, SDL_Rect rect) {
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer, &rect);
  };
  constexpr SDL_Color night{39, 32, 64, 255}, stone{92, 74, 125, 255}, grass{92, 184, 79, 255}, gold{255, 211, 92, 255};
  SDL_SetRenderDrawColor(renderer, night.r, night.g, night.b, night.a);
  SDL_RenderClear(renderer);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (level[row][column] != '#') continue;
      fill(stone, {column * tile, row * tile, tile, tile});
      if (row > 0 && level[row - 1][column] != '#') fill(grass, {column * tile, row * tile, tile, 4});
    }
  }
  fill(gold, {static_cast<int>(x) - half_width, static_cast<int>(y) - height, 2 * half_width, height});
  SDL_RenderPresent(renderer);
}

int main(int, char**) {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(columns * tile, rows * tile, 0, &window, &renderer) != 0) {
    SDL_Log("cannot open a window: %s", SDL_GetError());
    return 1;
  }
  SDL_SetWindowTitle(window, "bare platformer: arrows run, Space jumps");

  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  const auto held = [&](SDL_Scancode one, SDL_Scancode other) { return keys[one] != 0 || keys[other] != 0 ? 1 : 0; };
  Player player, before;
  double unspent_time = 0;
  bool tapped = false, quit = false;
  for (Uint64 then = SDL_GetPerformanceCounter(); !quit;) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      const SDL_Scancode pressed = event.type == SDL_KEYDOWN ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
      if (event.type == SDL_QUIT || pressed == SDL_SCANCODE_ESCAPE) quit = true;
      if (pressed == SDL_SCANCODE_SPACE) tapped = true; // A tap that is over before the next tick still counts.
    }

    // Real time goes in and whole ticks come out, so the frame rate changes nothing. A stall is dropped.
    const Uint64 now = SDL_GetPerformanceCounter();
    unspent_time += std::min(static_cast<double>(now - then) / SDL_GetPerformanceFrequency(), 0.1);
    then = now;
    for (; unspent_time >= dt; unspent_time -= dt) {
      before = player;
      step(player, {.direction = held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
                    .jump = tapped || keys[SDL_SCANCODE_SPACE] != 0});
      tapped = false;
    }

    // A frame falls between two ticks, so draw the player between the last two.
    draw(renderer, std::lerp(before.x, player.x, unspent_time / dt), std::lerp(before.y, player.y, unspent_time / dt));
    SDL_Delay(1); // In case there is no vsync to wait for.
  }
  SDL_DestroyRenderer(renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();
  return 0;
}
