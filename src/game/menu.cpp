#include "game/menu.hpp"

#include <algorithm>

namespace hangtime {
namespace {

constexpr int row_height = 14;
constexpr int padding = 12;

void draw_item(Context& context, const MenuItem& item, const SDL_Rect& row, bool selected) {
  const Font& font = context.sprites.font;
  const SDL_Color colour = selected ? colours::yellow : colours::cream;
  if (selected) {
    fill_zoomed(context.canvas, {row.x - 6, row.y, row.w + 12, row.h}, colours::dusk);
    font.draw(context.canvas, "→", {row.x - 2, row.y}, {colour});
  }
  font.draw(context.canvas, item.label, {row.x + 10, row.y}, {colour});
  font.draw(context.canvas, item.value, {row.x + row.w, row.y}, {selected ? colour : colours::silver, Align::right});
}

void draw_logo(Context& context, int middle, int bottom) {
  const SDL_Rect logo = context.sprites.logo.cell(0, 0);
  const int zoom = context.canvas.zoom();
  context.canvas.draw(context.sprites.logo, 0, 0,
                      {(middle - logo.w / 2) * zoom, (bottom - logo.h) * zoom, logo.w * zoom, logo.h * zoom});
}

} // namespace

void operate_menu(const Menu& menu, std::size_t& selected, Actions pressed, Audio& audio) {
  const std::size_t count = menu.items.size();
  const MenuItem& item = menu.items[selected];
  const bool chosen = pressed.has(Action::confirm) || (pressed.has(Action::jump) && !pressed.has(Action::back));
  const int sideways = static_cast<int>(pressed.has(Action::right)) - static_cast<int>(pressed.has(Action::left));
  if (chosen && item.choose) {
    audio.play("choose");
    item.choose();
  } else if ((pressed.has(Action::back) || pressed.has(Action::pause)) && menu.back) {
    audio.play("move");
    menu.back();
  } else if (sideways != 0 && item.adjust) {
    item.adjust(sideways);
    audio.play("move");
  } else if (pressed.has(Action::up) || pressed.has(Action::down)) {
    selected = (selected + (pressed.has(Action::up) ? count - 1 : 1)) % count;
    audio.play("move");
  }
}

void draw_menu(Context& context, const Menu& menu, std::size_t selected) {
  Canvas& canvas = context.canvas;
  const Font& font = context.sprites.font;
  const SDL_Rect screen = context.in_art_pixels(canvas.area());
  const int inner = menu.width - 2 * padding;
  const int title_height = menu.title.empty() ? 0 : 30;
  const int text_height = menu.text.empty() ? 0 : font.measure(menu.text, inner).y + 8;
  int hint_height = 0;
  for (const MenuItem& item : menu.items)
    hint_height = std::max(hint_height, item.hint.empty() ? 0 : font.measure(item.hint, inner).y + 6);

  // A list longer than the screen scrolls.
  const int count = static_cast<int>(menu.items.size());
  const int around_rows = title_height + text_height + hint_height + 16;
  const int rows = std::clamp((screen.h - around_rows - 8) / row_height, 1, count);
  const int first = std::clamp(static_cast<int>(selected) - rows / 2, 0, count - rows);
  const int height = around_rows + rows * row_height;
  const SDL_Rect plate{(screen.w - menu.width) / 2, (screen.h - height) / 2, menu.width, height};
  draw_plate(canvas, plate, colours::mauve);

  if (menu.title.empty()) draw_logo(context, screen.w / 2, plate.y - 10);
  const int title_size = font.width(menu.title) * 2 <= inner ? 2 : 1;
  font.draw(canvas, menu.title, {screen.w / 2, plate.y + 6},
            {.colour = colours::white, .align = Align::middle, .size = title_size});
  int y = plate.y + 8 + title_height;
  font.draw_wrapped(canvas, menu.text, {screen.w / 2, y}, inner, {colours::frost, Align::middle});
  y += text_height;
  for (int index = first; index < first + rows; ++index, y += row_height) {
    draw_item(context, menu.items[index], {plate.x + padding, y, inner, row_height},
              index == static_cast<int>(selected));
  }
  font.draw_wrapped(canvas, menu.items[selected].hint, {screen.w / 2, y + 6}, inner, {colours::rose, Align::middle});
}

} // namespace hangtime
