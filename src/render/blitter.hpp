// Draws straight into memory, for when there is no graphics card. SDL's own software drawing weighs
// every pixel of a sprite on every frame; here that is done once, and what is left is copying.
#pragma once

#include <SDL.h>

#include <vector>

namespace hangtime {

inline Uint32* row_of(const SDL_Surface& surface, int y) {
  return reinterpret_cast<Uint32*>(static_cast<char*>(surface.pixels) + static_cast<std::ptrdiff_t>(y) * surface.pitch);
}

/// Where drawing goes: 32-bit pixels with blue lowest, and the part of them that may change.
struct Target {
  const SDL_Surface& surface;
  SDL_Rect clip;
};

/// A part of a picture, enlarged and cut into runs of equal opacity.
class RunPicture {
public:
  RunPicture(const SDL_Surface& picture, const SDL_Rect& part, int times);

  [[nodiscard]] int times() const { return times_; }
  void draw(const Target& target, SDL_Point corner) const;

private:
  struct Run {
    int left;
    int right;
    /// Its place in `pixels_`. A flat run is of one colour, and keeps only that.
    Uint32 first;
    bool flat;
  };

  void add_row(const Uint32* row, int width);

  int times_;
  std::vector<Uint32> pixels_;
  std::vector<Run> runs_;
  /// Row n has the runs from `row_starts_[n]` up to `row_starts_[n + 1]`.
  std::vector<Uint32> row_starts_{0};
};

void blit_fill(const Target& target, const SDL_Rect& area, SDL_Color colour);
/// The slow way, for what is tinted, mirrored or of an odd size.
void blit_stretched(const Target& target, const SDL_Surface& picture, const SDL_Rect& part, const SDL_Rect& area,
                    SDL_Color tint, bool mirrored);

} // namespace hangtime
