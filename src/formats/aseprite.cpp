#include "formats/aseprite.hpp"

#include "formats/json.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace hangtime {
namespace {

constexpr std::size_t most_frames = 4096;

int pixels_in(const Json& value) { return static_cast<int>(value.whole(0, 65'536)); }

AsepriteSheet::Frame read_frame(const Json& entry) {
  const Json part = entry["frame"];
  AsepriteSheet::Frame frame{pixels_in(part["x"]), pixels_in(part["y"]), pixels_in(part["w"]), pixels_in(part["h"])};
  if (const auto rotated = entry.find("rotated"); rotated && rotated->boolean())
    rotated->fail("this frame is rotated in the sheet; export it without rotation");
  if (const auto on_canvas = entry.find("spriteSourceSize")) {
    frame.left = pixels_in((*on_canvas)["x"]);
    frame.top = pixels_in((*on_canvas)["y"]);
  }
  if (const auto duration = entry.find("duration")) frame.seconds = std::max(pixels_in(*duration), 1) / 1000.0;
  return frame;
}

AsepriteSheet::Tag read_tag(const Json& entry, std::size_t frame_count) {
  AsepriteSheet::Tag tag{std::string(entry["name"].string()), {}};
  const auto last = static_cast<std::int64_t>(frame_count) - 1;
  const std::int64_t from = entry["from"].whole(0, last);
  for (std::int64_t frame = from, to = entry["to"].whole(from, last); frame <= to; ++frame) tag.frames.push_back(frame);
  const auto direction = entry.find("direction");
  const std::string way = direction ? lowercase(direction->string()) : "";
  if (way.ends_with("reverse")) std::reverse(tag.frames.begin(), tag.frames.end());
  for (std::size_t back = tag.frames.size() - 1; way.starts_with("pingpong") && back > 1; --back)
    tag.frames.push_back(tag.frames[back - 1]);
  return tag;
}

/// Aseprite may write the whole path that the image had on the artist's machine.
std::filesystem::path find_image(const std::filesystem::path& json, const std::optional<Json>& named) {
  if (!named) return std::filesystem::path{json}.replace_extension(".png");
  std::string name{named->string()};
  std::replace(name.begin(), name.end(), '\\', '/');
  const std::filesystem::path as_named = json.parent_path() / path_from(name);
  std::error_code error;
  return std::filesystem::exists(as_named, error) ? as_named : json.parent_path() / as_named.filename();
}

} // namespace

AsepriteSheet read_aseprite(Source source) {
  JsonDocument document{std::move(source)};
  const Json root = document.root();
  const std::optional<Json> frames = root.find("frames");
  if (!frames || frames->size() == 0)
    root.fail("there are no \"frames\"; expected the JSON of Aseprite's File > Export Sprite Sheet");
  const std::optional<Json> meta = root.find("meta");
  const std::optional<Json> tags = meta ? meta->find("frameTags") : std::nullopt;
  if (frames->size() > most_frames || (tags && tags->size() > most_frames / 16))
    root.fail("the sheet has more than the limit of 4,096 frames or 256 tags");

  AsepriteSheet sheet{find_image(document.source().path(), meta ? meta->find("image") : std::nullopt)};
  if (const auto size = meta ? meta->find("size") : std::nullopt) {
    sheet.width = pixels_in((*size)["w"]);
    sheet.height = pixels_in((*size)["h"]);
  }
  for (const Json entry : *frames) {
    sheet.frames.push_back(read_frame(entry));
    sheet.frames.back().offset = entry.offset();
  }
  if (!tags) return sheet;
  for (const Json entry : *tags) sheet.tags.push_back(read_tag(entry, sheet.frames.size()));
  return sheet;
}

} // namespace hangtime
