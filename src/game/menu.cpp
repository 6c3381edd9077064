#include "game/menu.hpp"

#include "render/view.hpp"

#include <algorithm>
#include <utility>

namespace hangtime {
namespace {

constexpr int line_height = 14;
constexpr int finger_height = 26;
constexpr int padding = 12;

constexpr double figure_time = 0.22;

/// In pixels of the art.
struct Layout {
  SDL_Rect plate;
  int text_top, figures_top, items_top, hint_top, print_top;
  /// The items that are in view.
  int first, rows;
  int row_height;

  [[nodiscard]] SDL_Rect row(int index) const {
    return {plate.x + padding, items_top + (index - first) * row_height, plate.w - 2 * padding, row_height};
  }
};

/// The game's logo or its name, as large as suits the screen.
struct Logo {
  SDL_Point size;
  int letter_size = 1;
};

Logo logo_of(const Context& context, const Menu& menu) {
  const SDL_Rect screen = context.in_art_pixels(context.canvas.area());
  const SDL_Point room{std::min(screen.w - 16, 400), std::max(screen.h / 3, 68)};
  if (context.sprites.logo) {
    const SDL_Rect picture = context.sprites.logo->cell(0, 0);
    const double fitting = std::min(1.0 * room.x / picture.w, 1.0 * room.y / picture.h);
    // Pixel art grows by whole steps, up to the size of our own logo.
    const double scale = fitting < 1 ? fitting : std::max(std::min(212 / picture.w, 68 / picture.h), 1);
    return {{static_cast<int>(picture.w * scale), static_cast<int>(picture.h * scale)}};
  }
  const Font& font = context.sprites.font;
  const int letter_size = std::clamp(room.x / std::max(font.width(menu.name_of_game), 1), 2, 4);
  return {{room.x, font.measure(menu.name_of_game, room.x / letter_size).y * letter_size}, letter_size};
}

Layout layout_of(const Context& context, const Menu& menu, std::size_t selected) {
  const SDL_Rect screen = context.in_art_pixels(context.canvas.area());
  const bool for_fingers = context.pad_in_use() == PadKind::touch;
  const int row_height = for_fingers ? finger_height : line_height;
  const int width = std::min(menu.width, screen.w);
  const auto height_of = [&](const std::string& text) {
    return text.empty() ? 0 : context.sprites.font.measure(text, width - 2 * padding).y + 8;
  };
  int hint_height = 0;
  for (const MenuItem& item : menu.items) hint_height = std::max(hint_height, height_of(item.hint));
  const int text = 8 + (menu.title.empty() ? 0 : 30);
  const int figures = text + height_of(menu.text);
  const int items = figures + (menu.figures.empty() ? 0 : static_cast<int>(menu.figures.size()) * line_height + 8) +
                    (menu.cheer.empty() ? 0 : 30);
  const int below = hint_height + height_of(menu.small_print) + 8;

  // A list longer than the screen turns by pages.
  const int count = static_cast<int>(menu.items.size());
  const int logo = menu.title.empty() ? logo_of(context, menu).size.y + 10 : 0;
  const int rows = std::clamp((screen.h - logo - items - below - 8) / row_height, 1, count);
  const int hint = items + rows * row_height + 6;
  const int height = hint - 6 + below;
  const int spare = screen.w - width;
  // The touch buttons are at both sides.
  const Align side = for_fingers ? Align::middle : menu.side;
  const int left = side == Align::middle ? spare / 2 : side == Align::left ? spare / 12 : spare - spare / 12;
  const int top = std::max((screen.h - height) / 2, logo);
  return {{left, top, width, height},
          top + text,
          top + figures,
          top + items,
          top + hint,
          top + hint + hint_height,
          std::min(static_cast<int>(selected) / rows * rows, count - rows),
          rows,
          row_height};
}

void draw_confetti(Context& context, double seconds) {
  const SDL_Rect screen = context.in_art_pixels(context.canvas.area());
  constexpr std::array shades{colours::red, colours::yellow, colours::sky, colours::lime, colours::white};
  for (int piece = 0; piece < 140; ++piece) {
    const auto luck = [&](int which) { return scatter(piece, which) % 1000 / 1000.0; };
    const double fallen = (seconds - luck(0) * 1.5) * (0.3 + 0.2 * luck(1));
    const double sway = std::sin(seconds * (3 + 3 * luck(2)) + piece);
    fill_zoomed(context.canvas,
                {static_cast<int>(luck(3) * screen.w + 10 * sway), static_cast<int>(fallen * screen.h) - 4, 3,
                 sway > 0 ? 3 : 2},
                shades[piece % shades.size()]);
  }
}

void draw_figures(Context& context, const Menu& menu, const Layout& layout, double seconds) {
  const Font& font = context.sprites.font;
  const SDL_Rect row = layout.row(layout.first);
  int y = layout.figures_top;
  for (std::size_t index = 0; index < menu.figures.size(); ++index, y += line_height) {
    const ResultRow& figure = menu.figures[index];
    font.draw(context.canvas, figure.label, {row.x + 10, y}, {colours::mauve});
    if (index < figures_shown(seconds))
      font.draw(context.canvas, figure.value, {row.x + row.w, y},
                {figure.shines ? colours::yellow : colours::white, Align::right});
  }
  if (figures_shown(seconds) <= menu.figures.size()) return;
  const int hop = seconds < 3 && std::sin(seconds * 12) > 0 ? 1 : 0;
  font.draw(context.canvas, menu.cheer, {row.x + row.w / 2, y + 6 - hop},
            {.colour = colours::lime, .align = Align::middle, .size = 2});
}

void draw_item(Context& context, const MenuItem& item, const SDL_Rect& row, bool selected) {
  const Font& font = context.sprites.font;
  const SDL_Color colour = selected ? colours::yellow : item.choose || item.adjust ? colours::cream : colours::violet;
  const int y = row.y + (row.h - line_height) / 2;
  if (selected) {
    fill_zoomed(context.canvas, {row.x - 6, row.y, row.w + 12, row.h}, colours::dusk);
    font.draw(context.canvas, "→", {row.x - 2, y}, {colour});
  }
  font.draw(context.canvas, item.label, {row.x + 10, y}, {colour});
  font.draw(context.canvas, item.value, {row.x + row.w, y}, {selected ? colour : colours::silver, Align::right});
}

void draw_logo(Context& context, const Menu& menu, int middle, int bottom) {
  const auto [size, letter_size] = logo_of(context, menu);
  const int zoom = context.canvas.zoom();
  int top = bottom - size.y;
  if (context.sprites.logo) {
    return context.canvas.draw(*context.sprites.logo, 0, 0,
                               {(middle - size.x / 2) * zoom, top * zoom, size.x * zoom, size.y * zoom});
  }
  const Font& font = context.sprites.font;
  for (std::string_view rest = menu.name_of_game; !rest.empty(); top += Font::line_height * letter_size) {
    font.draw(context.canvas, font.take_line(rest, size.x / letter_size), {middle, top},
              {.colour = colours::yellow, .align = Align::middle, .outlined = true, .size = letter_size});
  }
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

void point_at_menu(Context& context, const Menu& menu, std::size_t& selected, const SDL_Event& event) {
  const auto press = [&](Action action) {
    Actions pressed;
    pressed.set(action, true);
    operate_menu(menu, selected, pressed, context.audio);
  };
  if (event.type == SDL_MOUSEWHEEL && event.wheel.y != 0) return press(event.wheel.y > 0 ? Action::up : Action::down);
  const bool clicked = event.type == SDL_MOUSEBUTTONDOWN;
  // Windows reports a pointer that merely rests where the window opens.
  const bool moved = event.type == SDL_MOUSEMOTION && (event.motion.xrel != 0 || event.motion.yrel != 0);
  if (!clicked && !moved) return;
  if (clicked && event.button.button == SDL_BUTTON_RIGHT) return press(Action::back);
  const SDL_Point pointer = context.in_art_pixels(clicked ? SDL_Point{event.button.x, event.button.y}
                                                          : SDL_Point{event.motion.x, event.motion.y});
  const Layout layout = layout_of(context, menu, selected);
  for (int index = layout.first; index < layout.first + layout.rows; ++index) {
    const SDL_Rect row = layout.row(index);
    if (SDL_PointInRect(&pointer, &row) == SDL_FALSE) continue;
    if (std::exchange(selected, index) != static_cast<std::size_t>(index)) context.audio.play("move");
    const MenuItem& item = menu.items[selected];
    const bool on_left_half = pointer.x < row.x + row.w - context.sprites.font.width(item.value) / 2;
    if (clicked) press(item.choose ? Action::confirm : on_left_half ? Action::left : Action::right);
  }
}

SDL_Rect row_of_menu(const Context& context, const Menu& menu, std::size_t selected, std::size_t item) {
  const Layout layout = layout_of(context, menu, selected);
  const int index = static_cast<int>(item);
  return index >= layout.first && index < layout.first + layout.rows ? layout.row(index) : SDL_Rect{};
}

std::size_t figures_shown(double seconds) { return static_cast<std::size_t>(seconds / figure_time); }

void draw_menu(Context& context, const Menu& menu, std::size_t selected, double seconds) {
  Canvas& canvas = context.canvas;
  const Font& font = context.sprites.font;
  const Layout layout = layout_of(context, menu, selected);
  const int middle = layout.plate.x + layout.plate.w / 2;
  const int inner = layout.plate.w - 2 * padding;
  if (!menu.cheer.empty()) draw_confetti(context, seconds - figure_time * static_cast<double>(menu.figures.size()));
  draw_plate(canvas, layout.plate, colours::mauve);

  if (menu.title.empty()) draw_logo(context, menu, middle, layout.plate.y - 10);
  const int title_size = font.width(menu.title) * 2 <= inner ? 2 : 1;
  font.draw(canvas, menu.title, {middle, layout.plate.y + 6},
            {.colour = colours::white, .align = Align::middle, .size = title_size});
  font.draw_wrapped(canvas, menu.text, {middle, layout.text_top}, inner, {colours::frost, Align::middle});
  draw_figures(context, menu, layout, seconds);
  for (int index = layout.first; index < layout.first + layout.rows; ++index)
    draw_item(context, menu.items[index], layout.row(index), index == static_cast<int>(selected));
  const int beside_rows = layout.plate.x + layout.plate.w - padding + 2;
  if (layout.first > 0) font.draw(canvas, "↑", {beside_rows, layout.items_top}, {colours::silver});
  if (layout.first + layout.rows < std::ssize(menu.items))
    font.draw(canvas, "↓", {beside_rows, layout.hint_top - line_height - 6}, {colours::silver});
  font.draw_wrapped(canvas, menu.items[selected].hint, {middle, layout.hint_top}, inner,
                    {colours::rose, Align::middle});
  font.draw_wrapped(canvas, menu.small_print, {middle, layout.print_top}, inner, {colours::silver, Align::middle});
}

} // namespace hangtime
