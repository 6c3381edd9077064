// The window for two_rooms.hpp. One player has the arrows and the other WASD; up jumps.
#include "two_rooms.hpp"

#include <SDL.h>

using namespace two_rooms;

void draw_room(SDL_Renderer* renderer, const Game& game, std::size_t index, double left) {
  const auto fill = [&](const Box& box, Uint32 rgb) {
    const SDL_FRect rect{float(left + box.left), float(box.top), float(box.width()), float(box.height())};
    SDL_SetRenderDrawColor(renderer, rgb >> 16U, rgb >> 8U, rgb, 255);
    SDL_RenderFillRectF(renderer, &rect);
  };
  const Level& level = game.rooms[index].level;
  fill(level.bounds(), index == 0 ? 0x272040 : 0x1F2A40);
  game.world_of(index).for_each_solid(level.bounds(), [&](const Solid& solid, Part part) {
    const bool is_door = index == 1 && part.column == Game::door_column && part.row >= 9 && part.row <= 10;
    const Uint32 colour = part.kind == Part::Kind::moving_solid ? 0xC98A55 : is_door ? 0xFFD35C : 0x5C4A7D;
    if (!is_slope(solid)) return fill(solid.box, colour);
    for (int x = int(solid.box.left); x < solid.box.right; x += 2)
      fill({1.0 * x, top_at(solid, x + 1), x + 2.0, solid.box.bottom}, colour);
  });
  game.world_of(index).for_each_zone(level.bounds(), [&](const Zone& zone, Part) {
    if (zone.kind == Zone::Kind::hazard) fill(zone.box, 0xE8485A);
    if (zone.kind == Zone::Kind::checkpoint) fill(zone.box.grown(-14, 0), 0xB4BFD4);
    if (zone.kind == Zone::Kind::goal) fill(zone.box, 0x5CB84F);
  });
  for (const Gem& gem : gems_of(level)) {
    if (!game.rooms[index].taken[gem.bit]) fill(gem.box.grown(-10, -10), 0xE07AD0);
  }
  if (index == 0 && !game.has_key) fill(Game::key, 0xFFD35C);
  if (index == 1 && game.enemy) fill(game.enemy->box, 0xE8485A);
  for (const Hero& hero : game.heroes) {
    const Player& player = hero.state.player;
    const Vec2 shift{(hero.room == 1 ? game.rooms[0].level.bounds().right : 0) - left, 0};
    const Uint32 colour = player.is_stunned() ? 0xF58B3C : &hero == game.heroes.data() ? 0xFFF1D6 : 0x62C4DC;
    if (!player.dead) fill(body_of(game.physics, player.position + shift), colour);
  }
}

Buttons held(SDL_Scancode left, SDL_Scancode right, SDL_Scancode jump) {
  Buttons buttons;
  for (const auto& [key, button] : {std::pair{left, Button::left}, {right, Button::right}, {jump, Button::jump}}) {
    if (SDL_GetKeyboardState(nullptr)[key] != 0) buttons.add(button);
  }
  return buttons;
}

int main(int, char**) {
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (SDL_CreateWindowAndRenderer(1280, 384, 0, &window, &renderer) != 0) {
    SDL_Log("cannot open a window: %s", SDL_GetError());
    return 1;
  }
  SDL_SetWindowTitle(window, "two rooms: arrows and WASD. The yellow key opens the door; both must reach the green");
  Game game;
  for (double played = SDL_GetTicks() / 1000.0; !game.is_won() && !SDL_QuitRequested(); SDL_Delay(2)) {
    SDL_FlushEvents(SDL_WINDOWEVENT, SDL_LASTEVENT); // Only the state of the keys is used.
    const double now = SDL_GetTicks() / 1000.0;
    for (played = std::max(played, now - 0.1); played < now; played += game.physics.dt()) {
      game.tick({held(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP),
                 held(SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W)});
    }
    draw_room(renderer, game, 0, 0);
    draw_room(renderer, game, 1, game.rooms[0].level.bounds().right);
    SDL_RenderPresent(renderer);
  }
  SDL_Log("%s after %.1f s", game.is_won() ? "both home" : "given up", game.time);
  SDL_Quit();
  return 0;
}
