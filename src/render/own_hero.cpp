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
    for (const AsepriteSheet::Cel& cel : frame.cels) {
      if (cel.x + cel.width > image.w || cel.y + cel.height > image.h)
        source.fail(cel.offset, "this frame lies outside the picture: " + found);
    }
  }
}

/// "Player_WallSlide 2" as "playerwallslide".
std::string letters_of(std::string_view name) {
  std::string letters = lowercase(name);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters;
}

/// By the last word of a name that gives a side, as in "run-left", "RunLeft" or "run_l".
bool names_left(std::string_view name, bool otherwise) {
  bool is_left = otherwise;
  for (const std::string& word : split_words(name)) {
    if (word == "left" || word == "west" || word == "l") is_left = true;
    if (word == "right" || word == "east" || word == "r") is_left = false;
  }
  return is_left;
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
  const std::vector<std::string> words = split_words(utf8_of(file.stem()));
  const bool faces_left = std::find(words.begin(), words.end(), "left") != words.end();
  if (lowercase(utf8_of(file.extension())) != ".json") {
    SpriteSheet image = read_picture(file);
    const SDL_Rect whole = image.cell(0, 0);
    if (whole.w >= 3 * whole.h) {
      throw FileError(utf8_of(file),
                      fmt::format("at {} by {} this looks like a row of frames; give the JSON that Aseprite exports "
                                  "with it, or a picture of one frame",
                                  whole.w, whole.h));
    }
    const AsepriteSheet::Frame only{.cels = {{0, 0, whole.w, whole.h}}};
    return {{.image = file, .frames = {only}}, std::move(image), faces_left};
  }
  Source source = Source::read(file);
  AsepriteSheet sheet = read_aseprite(source);
  files_used.push_back(sheet.image);
  SpriteSheet image = read_picture(sheet.image);
  check_fit(sheet, image.cell(0, 0), source);
  return {std::move(sheet), std::move(image), faces_left};
}

OwnHero::OwnHero(AsepriteSheet sheet, SpriteSheet image, bool sheet_faces_left)
    : sheet_(std::move(sheet)), image_(std::move(image)) {
  find_animations(sheet_faces_left);
  find_soles();
}

void OwnHero::find_animations(bool sheet_faces_left) {
  for (std::size_t pose = 0; pose < pose_kinds.size(); ++pose) {
    for (Side* const side : {&right_, &left_}) {
      // By the likeliest word, and then by the plainest name: "jump" before "double jump".
      std::pair<int, std::size_t> best{std::numeric_limits<int>::max(), 0};
      for (const AsepriteSheet::Tag& tag : sheet_.tags) {
        if (names_left(tag.name, sheet_faces_left) != (side == &left_)) continue;
        const std::string letters = letters_of(tag.name);
        for_each_tag(pose_kinds[pose], [&, own = word_in(letters)](std::string_view word, int rank) {
          if (word != own || std::pair{rank, letters.size()} >= best) return;
          best = {rank, letters.size()};
          side->animations[pose] = tag.frames;
        });
      }
    }
  }
  if (!right_.frames(Pose::idle).empty() || !left_.frames(Pose::idle).empty()) return;
  constexpr auto idle = static_cast<std::size_t>(Pose::idle);
  for (Side* const side : {&right_, &left_}) {
    if (!side->frames(Pose::run).empty()) side->animations[idle] = {side->frames(Pose::run).front()};
  }
  if (!right_.frames(Pose::idle).empty() || !left_.frames(Pose::idle).empty()) return;
  std::vector<std::size_t>& frames = (sheet_faces_left ? left_ : right_).animations[idle];
  frames.resize(sheet_.tags.empty() ? sheet_.frames.size() : 1);
  std::iota(frames.begin(), frames.end(), 0);
}

SDL_Rect OwnHero::painted(std::size_t frame, const SDL_Rect& area) const {
  SDL_Rect whole{};
  for (const AsepriteSheet::Cel& cel : sheet_.frames[frame].cels) {
    const SDL_Rect on_canvas{cel.left, cel.top, cel.width, cel.height};
    SDL_Rect part{};
    if (SDL_IntersectRect(&on_canvas, &area, &part) == SDL_FALSE) continue;
    const SDL_Point shift{cel.x - cel.left, cel.y - cel.top};
    part = image_.trim({part.x + shift.x, part.y + shift.y, part.w, part.h});
    const SDL_Rect found{part.x - shift.x, part.y - shift.y, part.w, part.h};
    SDL_UnionRect(&whole, &found, &whole);
  }
  return whole;
}

void OwnHero::find_soles() {
  constexpr SDL_Rect everywhere{0, 0, 1 << 20, 1 << 20};
  const SDL_Rect standing = painted(frame_at(Pose::idle, 0), everywhere);
  if (standing.h == 0) throw FileError(utf8_of(sheet_.image), "the character's first frame is empty");
  height_ = standing.h;
  // A figure that faces the other way may stand elsewhere on the canvas, but on the same ground.
  for (Side* const side : {&right_, &left_}) {
    const auto first = std::find_if(side->animations.begin(), side->animations.end(),
                                    [](const auto& frames) { return !frames.empty(); });
    if (first == side->animations.end()) continue;
    // By the legs alone, so that a sword or a tail does not pull it off the box.
    const SDL_Rect figure = painted(first->front(), everywhere);
    const int legs_high = std::max(figure.h / 4, 1);
    const SDL_Rect legs = painted(first->front(), {figure.x, figure.y + figure.h - legs_high, figure.w, legs_high});
    side->soles = {legs.x + legs.w / 2, standing.y + standing.h};
  }
}

const OwnHero::Side& OwnHero::side_for(Pose pose, bool faces_left) const {
  const Side& own = faces_left ? left_ : right_;
  const Side& other = faces_left ? right_ : left_;
  return own.frames(pose).empty() ? other : own;
}

Pose OwnHero::shown_for(Pose pose) const {
  for (std::size_t tries = 0; tries < pose_kinds.size(); ++tries) {
    if (!side_for(pose, false).frames(pose).empty()) return pose;
    pose = pose_kinds[static_cast<std::size_t>(pose)].nearest;
  }
  return Pose::idle; // A rise and a fall stand in for each other, and both are missing.
}

std::size_t OwnHero::frame_at(Pose pose, double seconds, bool faces_left) const {
  const Pose shown = shown_for(pose);
  const std::vector<std::size_t>& frames = side_for(shown, faces_left).frames(shown);
  double whole = 0;
  for (const std::size_t frame : frames) whole += sheet_.frames[frame].seconds;
  if (pose_kinds[static_cast<std::size_t>(shown)].loops) seconds = std::fmod(seconds, whole);
  for (const std::size_t frame : frames) {
    if ((seconds -= sheet_.frames[frame].seconds) < 0) return frame;
  }
  return frames.back();
}

double OwnHero::scale_to_fit(double box_height) const {
  // As near to the box's height as whole pixels allow, which keeps pixel art crisp.
  const double fit = box_height / height_;
  return fit >= 0.75 ? std::max(std::round(fit), 1.0) : fit;
}

void OwnHero::draw(Canvas& canvas, Pose pose, double seconds, SDL_Point feet, Vec2 scale, DrawStyle style) const {
  const bool faces_left = style.mirrored;
  const Side& side = side_for(shown_for(pose), faces_left);
  style.mirrored = faces_left != (&side == &left_);
  const auto at = [](int from, int pixels, double times) {
    return from + static_cast<int>(std::lround(pixels * times));
  };
  for (const AsepriteSheet::Cel& cel : sheet_.frames[frame_at(pose, seconds, faces_left)].cels) {
    const int left = style.mirrored ? side.soles.x - cel.left - cel.width : cel.left - side.soles.x;
    const int top = cel.top - side.soles.y;
    const SDL_Point corner{at(feet.x, left, scale.x), at(feet.y, top, scale.y)};
    canvas.copy(image_, {cel.x, cel.y, cel.width, cel.height},
                {corner.x, corner.y, at(feet.x, left + cel.width, scale.x) - corner.x,
                 at(feet.y, top + cel.height, scale.y) - corner.y},
                style);
  }
}

std::optional<double> pixel_size_in(const Notation& physics_file) {
  if (!physics_file.written.contains(&file_keys::tile_size)) return std::nullopt;
  return tile_size / physics_file.units.tile_size;
}

} // namespace hangtime
