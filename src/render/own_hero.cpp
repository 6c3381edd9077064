#include "render/own_hero.hpp"

#include "formats/disk.hpp"
#include "formats/image_size.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace hangtime {
namespace {

SpriteSheet read_picture(const std::filesystem::path& file) {
  const std::string bytes = read_bytes(file);
  const std::optional<Vec2> size = image_size(bytes);
  if (!size)
    throw FileError(utf8_of(file),
                    "this is not a PNG; expected one, or the JSON of Aseprite's File > Export Sprite Sheet");
  if (std::max(size->x, size->y) > 8192)
    throw FileError(utf8_of(file),
                    fmt::format("the picture is {} by {}; the limit is 8,192 pixels a side", size->x, size->y));
  try {
    return SpriteSheet{decode_picture(bytes)};
  } catch (const std::runtime_error& damage) {
    throw FileError(utf8_of(file), std::string("the picture is damaged: ") + damage.what());
  }
}

void check_fit(const AsepriteSheet& sheet, const SDL_Rect& image, Source& source) {
  const std::string found = fmt::format("{} is {} by {}", utf8_of(sheet.image.filename()), image.w, image.h);
  if (sheet.width > 0 && (sheet.width != image.w || sheet.height != image.h))
    throw FileError(source.name(), fmt::format("{}, but this is for a sheet of {} by {}; export both again", found,
                                               sheet.width, sheet.height));
  for (const AsepriteSheet::Frame& frame : sheet.frames) {
    if (frame.x + frame.width > image.w || frame.y + frame.height > image.h)
      source.fail(frame.offset, "this frame lies outside the picture: " + found);
  }
}

/// "Player_WallSlide 2" as "playerwallslide".
std::string letters_of(std::string_view name) {
  std::string letters = lowercase(name);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters;
}

/// Calls `visit(word, rank)` with each of a pose's tags.
template <class Visit> void for_each_tag(const PoseKind& kind, Visit visit) {
  int rank = 0;
  for (std::string_view rest = kind.tags; !rest.empty(); ++rank) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    visit(word, rank);
  }
}

/// The longest of our words that the name holds, so that "wall_slide" is not taken for a slide.
std::string_view word_in(const std::string& letters) {
  std::string_view longest;
  for (const PoseKind& kind : pose_kinds) {
    for_each_tag(kind, [&](std::string_view word, int) {
      if (word.size() > longest.size() && letters.find(word) != std::string::npos) longest = word;
    });
  }
  return longest;
}

} // namespace

OwnHero OwnHero::load(const std::filesystem::path& file, std::vector<std::filesystem::path>& files_used) {
  files_used.push_back(file);
  if (lowercase(utf8_of(file.extension())) != ".json") {
    SpriteSheet image = read_picture(file);
    const SDL_Rect whole = image.cell(0, 0);
    if (whole.w >= 3 * whole.h) {
      throw FileError(utf8_of(file),
                      fmt::format("at {} by {} this looks like a row of frames; give the JSON that Aseprite exports "
                                  "with it, or a picture of one frame",
                                  whole.w, whole.h));
    }
    return {{.image = file, .frames = {{0, 0, whole.w, whole.h}}}, std::move(image)};
  }
  Source source = Source::read(file);
  AsepriteSheet sheet = read_aseprite(source);
  files_used.push_back(sheet.image);
  SpriteSheet image = read_picture(sheet.image);
  check_fit(sheet, image.cell(0, 0), source);
  return {std::move(sheet), std::move(image)};
}

OwnHero::OwnHero(AsepriteSheet sheet, SpriteSheet image) : sheet_(std::move(sheet)), image_(std::move(image)) {
  find_animations();
  find_soles();
}

void OwnHero::find_animations() {
  for (std::size_t pose = 0; pose < pose_kinds.size(); ++pose) {
    // By the likeliest word, and then by the plainest name: "jump" before "double jump".
    std::pair<int, std::size_t> best{std::numeric_limits<int>::max(), 0};
    for (const AsepriteSheet::Tag& tag : sheet_.tags) {
      const std::string letters = letters_of(tag.name);
      for_each_tag(pose_kinds[pose], [&, own = word_in(letters)](std::string_view word, int rank) {
        if (word != own || std::pair{rank, letters.size()} >= best) return;
        best = {rank, letters.size()};
        animations_[pose] = tag.frames;
      });
    }
  }
  std::vector<std::size_t>& idle = animations_[static_cast<std::size_t>(Pose::idle)];
  const std::vector<std::size_t>& run = animations_[static_cast<std::size_t>(Pose::run)];
  if (idle.empty()) idle = {run.empty() ? 0 : run.front()};
  if (!sheet_.tags.empty()) return;
  idle.resize(sheet_.frames.size());
  std::iota(idle.begin(), idle.end(), 0);
}

void OwnHero::find_soles() {
  const AsepriteSheet::Frame& frame = sheet_.frames[frame_at(Pose::idle, 0)];
  const SDL_Rect figure = image_.trim({frame.x, frame.y, frame.width, frame.height});
  if (figure.h == 0) throw FileError(utf8_of(sheet_.image), "the character's first frame is empty");
  // By the legs alone, so that a sword or a tail does not pull it off the box.
  const int legs_high = std::max(figure.h / 4, 1);
  const SDL_Rect legs = image_.trim({figure.x, figure.y + figure.h - legs_high, figure.w, legs_high});
  soles_ = {legs.x + legs.w / 2 - frame.x + frame.left, figure.y + figure.h - frame.y + frame.top};
  height_ = figure.h;
}

Pose OwnHero::shown_for(Pose pose) const {
  for (std::size_t tries = 0; tries < pose_kinds.size(); ++tries) {
    if (!animations_[static_cast<std::size_t>(pose)].empty()) return pose;
    pose = pose_kinds[static_cast<std::size_t>(pose)].nearest;
  }
  return Pose::idle; // A rise and a fall stand in for each other, and both are missing.
}

std::size_t OwnHero::frame_at(Pose pose, double seconds) const {
  const auto shown = static_cast<std::size_t>(shown_for(pose));
  double whole = 0;
  for (const std::size_t frame : animations_[shown]) whole += sheet_.frames[frame].seconds;
  if (pose_kinds[shown].loops) seconds = std::fmod(seconds, whole);
  for (const std::size_t frame : animations_[shown]) {
    if ((seconds -= sheet_.frames[frame].seconds) < 0) return frame;
  }
  return animations_[shown].back();
}

void OwnHero::draw(Canvas& canvas, Pose pose, double seconds, SDL_Point feet, double box_height, Vec2 stretch,
                   DrawStyle style) const {
  // As near to the box's height as whole pixels allow, which keeps pixel art crisp.
  const double fit = box_height / height_;
  const Vec2 scale = stretch * (fit >= 0.75 ? std::max(std::round(fit), 1.0) : fit);
  const AsepriteSheet::Frame& frame = sheet_.frames[frame_at(pose, seconds)];
  const int left = style.mirrored ? soles_.x - frame.left - frame.width : frame.left - soles_.x;
  const int top = frame.top - soles_.y;
  const auto at = [](int from, int pixels, double times) {
    return from + static_cast<int>(std::lround(pixels * times));
  };
  const SDL_Point corner{at(feet.x, left, scale.x), at(feet.y, top, scale.y)};
  canvas.copy(image_, {frame.x, frame.y, frame.width, frame.height},
              {corner.x, corner.y, at(feet.x, left + frame.width, scale.x) - corner.x,
               at(feet.y, top + frame.height, scale.y) - corner.y},
              style);
}

} // namespace hangtime
