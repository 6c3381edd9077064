#include "render/font.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <array>

namespace hangtime {
namespace {

bool is_blank(char32_t character) { return character == ' ' || character == '\t' || character == 0xA0; }

/// Some systems store é as e and a separate accent.
bool is_accent(char32_t character) { return character >= 0x300 && character < 0x370; }

char32_t take_letter(std::string_view& text) {
  constexpr std::u32string_view bases = U"AEIOUaeiouAEIOUaeiouAEIOUaeiouAEIOUaeiouAONaonCcAa";
  constexpr std::u32string_view whole = U"ÀÈÌÒÙàèìòùÁÉÍÓÚáéíóúÂÊÎÔÛâêîôûÄËÏÖÜäëïöüÃÕÑãõñÇçÅå";
  constexpr std::u32string_view accents = U"\u0300\u0301\u0302\u0308\u0303\u0327\u030A";
  constexpr std::array<std::size_t, 7> first_with_accent{0, 10, 20, 30, 40, 46, 48};
  char32_t letter = take_character(text);
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t next = take_character(rest);
    if (!is_accent(next)) break;
    const std::size_t accent = accents.find(next);
    if (accent == std::u32string_view::npos) continue;
    const std::size_t end = accent + 1 < accents.size() ? first_with_accent[accent + 1] : bases.size();
    if (const std::size_t at = bases.find(letter, first_with_accent[accent]); at < end) letter = whole[at];
  }
  return letter;
}

} // namespace

int Font::cell_of(char32_t character) const {
  if (const std::size_t symbol = symbols.find(character); symbol != std::u32string_view::npos)
    return static_cast<int>(symbol);
  if (is_blank(character)) return ' ';
  const auto cell = static_cast<int>(character);
  const bool drawn =
      character > ' ' && character < end_of_latin && sheet_.used(cell % cells_in_a_row, cell / cells_in_a_row).w > 0;
  return drawn ? cell : 0;
}

int Font::advance(char32_t character) const {
  const int cell = cell_of(character);
  if (cell == ' ') return 4;
  const SDL_Rect& used = sheet_.used(cell % cells_in_a_row, cell / cells_in_a_row);
  return used.x + used.w - sheet_.cell(cell % cells_in_a_row, 0).x + 1;
}

int Font::width(std::string_view text) const {
  int sum = 0;
  while (!text.empty()) sum += advance(take_letter(text));
  return std::max(sum - 1, 0);
}

void Font::draw_plain(Canvas& canvas, std::string_view text, SDL_Point at, int size, SDL_Color colour) const {
  const int zoom = canvas.zoom();
  while (!text.empty() && at.x * zoom < canvas.area().w) {
    const char32_t character = take_letter(text);
    const int cell = cell_of(character);
    canvas.draw(sheet_, cell % cells_in_a_row, cell / cells_in_a_row,
                {at.x * zoom, at.y * zoom, 8 * size * zoom, line_height * size * zoom}, {colour});
    at.x += advance(character) * size;
  }
}

void Font::draw(Canvas& canvas, std::string_view text, SDL_Point at, TextStyle style) const {
  if (style.align != Align::left) at.x -= width(text) * style.size / (style.align == Align::middle ? 2 : 1);
  if (style.outlined) {
    for (const SDL_Point by : {SDL_Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}}) {
      draw_plain(canvas, text, {at.x + by.x * style.size, at.y + by.y * style.size}, style.size, colours::ink);
    }
  }
  draw_plain(canvas, text, at, style.size, style.colour);
}

std::string_view Font::take_line(std::string_view& text, int most_width) const {
  std::size_t length = 0;
  std::size_t last_space = 0;
  int used = 0;
  for (std::string_view rest = text; !rest.empty() && rest.front() != '\n'; length = text.size() - rest.size()) {
    if (rest.front() == ' ') last_space = length;
    used += advance(take_letter(rest));
    if (used > most_width + 1 && length > 0) {
      length = last_space > 0 ? last_space : length;
      break;
    }
  }
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(length);
  if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string Font::cut_to_fit(std::string_view text, int most_width) const {
  if (width(text) <= most_width) return std::string{text};
  return std::string{take_line(text, most_width - width("…"))} + "…";
}

SDL_Point Font::measure(std::string_view text, int most_width) const {
  SDL_Point size{0, 0};
  while (!text.empty()) size = {std::max(size.x, width(take_line(text, most_width))), size.y + line_height};
  return size;
}

void Font::draw_wrapped(Canvas& canvas, std::string_view text, SDL_Point at, int most_width, TextStyle style) const {
  for (; !text.empty(); at.y += line_height) draw(canvas, take_line(text, most_width), at, style);
}

void fill_zoomed(Canvas& canvas, const SDL_Rect& area, SDL_Color colour) {
  const int zoom = canvas.zoom();
  canvas.fill({area.x * zoom, area.y * zoom, area.w * zoom, area.h * zoom}, colour);
}

void draw_plate(Canvas& canvas, const SDL_Rect& area, SDL_Color rim, SDL_Color face) {
  fill_zoomed(canvas, {area.x + 1, area.y + area.h, area.w - 2, 1}, colours::ink);
  fill_zoomed(canvas, {area.x + 1, area.y, area.w - 2, 1}, rim);
  fill_zoomed(canvas, {area.x + 1, area.y + area.h - 1, area.w - 2, 1}, rim);
  fill_zoomed(canvas, {area.x, area.y + 1, 1, area.h - 2}, rim);
  fill_zoomed(canvas, {area.x + area.w - 1, area.y + 1, 1, area.h - 2}, rim);
  fill_zoomed(canvas, {area.x + 1, area.y + 1, area.w - 2, area.h - 2}, face);
}

} // namespace hangtime
