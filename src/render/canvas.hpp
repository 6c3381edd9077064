// Something to draw on, and the pictures that are drawn on it.
#pragma once

#include "platform/sdl.hpp"
#include "render/colours.hpp"

#include <filesystem>
#include <string_view>
#include <vector>

namespace hangtime {

struct DrawStyle {
  SDL_Color tint = colours::white;
  bool mirrored = false;
  /// A promise that no pixel is clear, which saves blending them.
  bool opaque = false;
};

/// Each gives 32-bit ARGB, or throws `std::runtime_error`.
Owned<SDL_Surface> load_picture(const std::filesystem::path& file);
Owned<SDL_Surface> decode_picture(std::string_view bytes);

/// A picture of equal cells. Its texture is made when first drawn, and again when it is lost.
class SpriteSheet {
public:
  /// Throws `FileError` unless the picture has just this many cells, across and down.
  SpriteSheet(const std::filesystem::path& file, SDL_Point cell_size, SDL_Point cells);
  /// One cell.
  explicit SpriteSheet(Owned<SDL_Surface> pixels);

  [[nodiscard]] SDL_Rect cell(int column, int row) const {
    return {column * cell_width_, row * cell_height_, cell_width_, cell_height_};
  }
  /// The part of a cell that is not transparent.
  [[nodiscard]] const SDL_Rect& used(int column, int row) const { return used_[row * columns_ + column]; }
  [[nodiscard]] SDL_Color pixel(int x, int y) const;
  /// The part of `area` that is not transparent.
  [[nodiscard]] SDL_Rect trim(const SDL_Rect& area) const;

private:
  friend class Canvas;

  Owned<SDL_Surface> pixels_;
  int cell_width_;
  int cell_height_;
  int columns_;
  std::vector<SDL_Rect> used_;
  mutable Owned<SDL_Texture> texture_;
  mutable int generation_ = 0;
};

/// Sizes are pixels of the screen. Sheets must not outlive the renderer that they were drawn with.
class Canvas {
public:
  Canvas(SDL_Renderer* renderer, int zoom) : renderer_(renderer) { begin_frame(zoom); }

  /// Takes the output's present size.
  void begin_frame(int zoom);
  /// Call when SDL says that the device was reset.
  void forget_textures() { ++generation_; }

  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }
  [[nodiscard]] SDL_Rect area() const { return area_; }
  /// Pixels of the screen to one of the art: always whole, so the art stays crisp.
  [[nodiscard]] int zoom() const { return zoom_; }
  /// Changes whenever textures must be made again.
  [[nodiscard]] int generation() const { return generation_; }

  void copy(const SpriteSheet& sheet, const SDL_Rect& part, const SDL_Rect& target, DrawStyle draw_style = {});
  /// A whole cell, stretched over `target`.
  void draw(const SpriteSheet& sheet, int column, int row, const SDL_Rect& target, DrawStyle draw_style = {});
  void fill(const SDL_Rect& target, SDL_Color colour);
  void outline(const SDL_Rect& target, int thickness, SDL_Color colour);
  void line(SDL_Point from, SDL_Point to, int thickness, SDL_Color colour);
  /// Null for the whole output.
  void clip(const SDL_Rect* area);

private:
  SDL_Texture* texture_of(const SpriteSheet& sheet);

  SDL_Renderer* renderer_;
  SDL_Rect area_{};
  SDL_Rect clip_{};
  int zoom_ = 1;
  int generation_ = 0;
};

/// A canvas in memory, which needs no display.
class OffscreenCanvas {
public:
  /// Transparent at first.
  OffscreenCanvas(int width, int height, int zoom);

  [[nodiscard]] Canvas& canvas() { return canvas_; }
  [[nodiscard]] SDL_Surface& pixels();
  /// Throws `FileError`.
  void save_png(const std::filesystem::path& path);

private:
  Owned<SDL_Surface> surface_;
  Owned<SDL_Renderer> renderer_;
  Canvas canvas_;
};

} // namespace hangtime
