// The user's own character: an Aseprite sheet, or a single picture.
#pragma once

#include "formats/aseprite.hpp"
#include "formats/notation.hpp"
#include "hangtime/geometry.hpp"
#include "render/canvas.hpp"
#include "render/pose.hpp"

namespace hangtime {

class OwnHero {
public:
  /// Throws `FileError`. The files that it looks for are added to `files_used`, even then.
  static OwnHero load(const std::filesystem::path& file, std::vector<std::filesystem::path>& files_used);

  /// How many pixels of the screen one of its own should take for it to be about as tall as the box.
  [[nodiscard]] double scale_to_fit(double box_height) const;
  /// With the soles at `feet`, and each pixel `scale` large. `style.mirrored` makes it face left.
  void draw(Canvas& canvas, Pose pose, double seconds, SDL_Point feet, Vec2 scale, DrawStyle style) const;
  /// The pose whose frames stand for this one.
  [[nodiscard]] Pose shown_for(Pose pose) const;
  [[nodiscard]] std::size_t frame_at(Pose pose, double seconds, bool faces_left = false) const;

private:
  /// The animations that are drawn facing one way.
  struct Side {
    std::array<std::vector<std::size_t>, pose_kinds.size()> animations{};
    /// The middle of the soles, on the canvas.
    SDL_Point soles{};

    [[nodiscard]] const std::vector<std::size_t>& frames(Pose pose) const {
      return animations[static_cast<std::size_t>(pose)];
    }
  };

  OwnHero(AsepriteSheet sheet, SpriteSheet image, bool sheet_faces_left);
  void find_animations(bool sheet_faces_left);
  void find_soles();
  /// Around what is painted of a frame within `area`. Both are on the canvas.
  [[nodiscard]] SDL_Rect painted(std::size_t frame, const SDL_Rect& area) const;
  /// The side that faces that way if it has the pose, and else the other, to be mirrored.
  [[nodiscard]] const Side& side_for(Pose pose, bool faces_left) const;

  AsepriteSheet sheet_;
  SpriteSheet image_;
  Side right_;
  Side left_;
  /// Of the figure in the first idle frame.
  int height_ = 1;
};

/// The size of a pixel of the user's game in ours, if their physics file gives `units.tile_size`.
std::optional<double> pixel_size_in(const Notation& physics_file);

} // namespace hangtime
