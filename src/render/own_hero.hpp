// The user's own character: an Aseprite sheet, or a single picture.
#pragma once

#include "formats/aseprite.hpp"
#include "hangtime/geometry.hpp"
#include "render/canvas.hpp"
#include "render/pose.hpp"

namespace hangtime {

class OwnHero {
public:
  /// Throws `FileError`. The files that it looks for are added to `files_used`, even then.
  static OwnHero load(const std::filesystem::path& file, std::vector<std::filesystem::path>& files_used);

  /// With the soles at `feet`. `box_height` is in pixels of the screen, and `stretch` is for each axis.
  void draw(Canvas& canvas, Pose pose, double seconds, SDL_Point feet, double box_height, Vec2 stretch,
            DrawStyle style) const;
  /// The pose whose frames stand for this one.
  [[nodiscard]] Pose shown_for(Pose pose) const;
  [[nodiscard]] std::size_t frame_at(Pose pose, double seconds) const;

private:
  OwnHero(AsepriteSheet sheet, SpriteSheet image);
  void find_animations();
  void find_soles();

  AsepriteSheet sheet_;
  SpriteSheet image_;
  std::array<std::vector<std::size_t>, pose_kinds.size()> animations_;
  /// On the canvas, in the first idle frame: the middle of the soles, and how high the figure stands on them.
  SDL_Point soles_{};
  int height_ = 1;
};

} // namespace hangtime
