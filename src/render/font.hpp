// The pixel font: Latin letters with their accents, and a few symbols. Any other character is a box.
#pragma once

#include "render/canvas.hpp"

#include <string>
#include <string_view>

namespace hangtime {

enum class Align { left, middle, right };

struct TextStyle {
  SDL_Color colour = colours::cream;
  Align align = Align::left;
  /// A dark edge, for text with nothing behind it but the level.
  bool outlined = false;
  int size = 1;
};

/// Places and widths are pixels of the art.
class Font {
public:
  static constexpr int line_height = 12;

  explicit Font(const std::filesystem::path& file)
      : sheet_(file, {8, line_height}, {cells_in_a_row, end_of_latin / cells_in_a_row}) {}

  [[nodiscard]] int width(std::string_view text) const;
  void draw(Canvas& canvas, std::string_view text, SDL_Point at, TextStyle style = {}) const;

  /// Removes and gives as much of `text` as fits on one line, breaking at a space where it can.
  std::string_view take_line(std::string_view& text, int most_width) const;
  /// One line, which ends in "…" if it is not all of `text`.
  [[nodiscard]] std::string cut_to_fit(std::string_view text, int most_width) const;
  /// The size of `text` once wrapped.
  [[nodiscard]] SDL_Point measure(std::string_view text, int most_width) const;
  void draw_wrapped(Canvas& canvas, std::string_view text, SDL_Point at, int most_width, TextStyle style = {}) const;

  /// Its cell in the sheet, counted along the rows; the box's if it has none.
  [[nodiscard]] int cell_of(char32_t character) const;

private:
  static constexpr int cells_in_a_row = 16;
  /// The same as in scripts/art/font.py. They take the cells of the control codes.
  static constexpr std::u32string_view symbols = U"\uFFFD←↑→↓…✓✗•◆◇★–—‘’“”";
  static constexpr char32_t end_of_latin = 0x180;

  [[nodiscard]] int advance(char32_t character) const;
  void draw_plain(Canvas& canvas, std::string_view text, SDL_Point at, int size, SDL_Color colour) const;

  SpriteSheet sheet_;
};

/// The dark plate that text sits on. `area` is in pixels of the art.
void draw_plate(Canvas& canvas, const SDL_Rect& area, SDL_Color rim = colours::violet, SDL_Color face = colours::night);
/// `area` is in pixels of the art.
void fill_zoomed(Canvas& canvas, const SDL_Rect& area, SDL_Color colour);

} // namespace hangtime
