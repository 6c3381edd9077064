#include "formats/aseprite.hpp"

#include "formats/json.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <system_error>
#include <utility>

namespace hangtime {
namespace {

constexpr std::size_t most_frames = 4096;

int pixels_in(const Json& value) { return static_cast<int>(value.whole(0, 65'536)); }

AsepriteSheet::Cel read_cel(const Json& entry) {
  const Json part = entry["frame"];
  AsepriteSheet::Cel cel{pixels_in(part["x"]), pixels_in(part["y"]), pixels_in(part["w"]), pixels_in(part["h"])};
  cel.offset = entry.offset();
  if (const auto rotated = entry.find("rotated"); rotated && rotated->boolean())
    rotated->fail("this frame is rotated in the sheet; export it without rotation");
  if (const auto on_canvas = entry.find("spriteSourceSize")) {
    cel.left = pixels_in((*on_canvas)["x"]);
    cel.top = pixels_in((*on_canvas)["y"]);
  }
  return cel;
}

/// Aseprite names each entry "title (layer) #tag number.aseprite", leaving out the parts that it does not need.
/// Only these names tell what Split Layers, Split Tags and Ignore Empty did, and which file a frame came from.
struct FrameName {
  std::string title{};
  std::string tag{};
  std::optional<std::int64_t> number{};
  bool has_layer = false;
};

FrameName parse_name(std::string_view name) {
  if (!name.ends_with(".aseprite") && !name.ends_with(".ase")) return {};
  name = name.substr(0, name.rfind('.'));
  FrameName parsed;
  const std::size_t space = name.find_last_not_of("0123456789");
  if (space != std::string_view::npos && name[space] == ' ') {
    std::string_view digits = name.substr(space + 1);
    parsed.number = static_cast<std::int64_t>(std::min(take_number(digits).value_or(0), 1e9));
    name = name.substr(0, space);
  }
  // A layer's own name may have a # in it.
  if (const std::size_t tag = name.rfind(" #"); tag != std::string_view::npos && !name.ends_with(')')) {
    parsed.tag = name.substr(tag + 2);
    name = name.substr(0, tag);
  }
  parsed.has_layer = name.ends_with(')') && name.find(" (") != std::string_view::npos;
  parsed.title = parsed.has_layer ? name.substr(0, name.find(" (")) : name;
  return parsed;
}

/// Empty ones, unless they are Aseprite's usual names.
std::vector<FrameName> names_of(const Json& entries) {
  std::vector<FrameName> names;
  for (const Json entry : entries) {
    const std::optional<Json> filename = entry.find("filename");
    names.push_back(parse_name(filename && filename->is(Json::Type::string) ? filename->string() : entry.key()));
  }
  const auto says_more = [](const FrameName& name) { return name.number || name.has_layer || !name.tag.empty(); };
  return std::any_of(names.begin(), names.end(), says_more) ? names : std::vector<FrameName>(names.size());
}

/// The frames of one file, or with Split Tags of one tag.
struct Strip {
  std::string title;
  std::string tag;
  /// From the number that a frame has in Aseprite to its index in the sheet.
  std::map<std::int64_t, std::size_t> frames{};
};

std::vector<Strip> read_frames(const Json& entries, AsepriteSheet& sheet) {
  const std::vector<FrameName> names = names_of(entries);
  std::vector<Strip> strips;
  auto name = names.begin();
  for (const Json entry : entries) {
    auto strip = std::find_if(strips.begin(), strips.end(),
                              [&](const Strip& one) { return one.title == name->title && one.tag == name->tag; });
    if (strip == strips.end()) strip = strips.insert(strip, {name->title, name->tag});
    const std::int64_t number = name->title.empty() ? std::ssize(strip->frames) : name->number.value_or(0);
    const auto [frame, is_new] = strip->frames.try_emplace(number, sheet.frames.size());
    if (is_new) sheet.frames.emplace_back();
    sheet.frames[frame->second].cels.push_back(read_cel(entry));
    if (const auto duration = entry.find("duration"))
      sheet.frames[frame->second].seconds = std::max(pixels_in(*duration), 1) / 1000.0;
    ++name;
  }
  return strips;
}

/// `described` is the tag's entry in "frameTags", if it has one. A tag with only empty frames is left out.
void add_tag(AsepriteSheet& sheet, AsepriteSheet::Tag tag, const std::optional<Json>& described) {
  if (tag.frames.empty()) return;
  const auto direction = described ? described->find("direction") : std::nullopt;
  const std::string way = direction ? lowercase(direction->string()) : "";
  if (way.ends_with("reverse")) std::reverse(tag.frames.begin(), tag.frames.end());
  for (std::size_t back = tag.frames.size() - 1; way.starts_with("pingpong") && back > 1; --back)
    tag.frames.push_back(tag.frames[back - 1]);
  sheet.tags.push_back(std::move(tag));
}

std::vector<std::size_t> frames_between(const Strip& strip, std::int64_t from, std::int64_t to) {
  std::vector<std::size_t> frames;
  for (auto frame = strip.frames.lower_bound(from); frame != strip.frames.upper_bound(to); ++frame)
    frames.push_back(frame->second);
  return frames;
}

constexpr std::int64_t last_number = 1'000'000'000;

/// The usual sheet: one file, whose tags give the numbers of their frames.
void add_tags_by_number(AsepriteSheet& sheet, const Strip& strip, const std::vector<Json>& tags) {
  const std::int64_t count = std::ssize(strip.frames);
  // Names may be set to count from 1. If they start later or have gaps, empty frames were left out.
  const bool counts_from_one =
      strip.frames.begin()->first == 1 && strip.frames.rbegin()->first == count &&
      std::all_of(tags.begin(), tags.end(), [&](const Json& tag) { return tag["to"].whole(0, last_number) < count; });
  const int shift = counts_from_one ? 1 : 0;
  for (const Json& tag : tags) {
    const std::string name{tag["name"].string()};
    const std::int64_t from = tag["from"].whole(0, last_number);
    const std::int64_t to = tag["to"].whole(from, last_number);
    if (strip.title.empty() && to >= count) {
      tag.fail(fmt::format("the tag {} needs {} frames, but the sheet has {}; export all frames, with Ignore Empty "
                           "unticked",
                           in_quotes(name), to + 1, count));
    }
    add_tag(sheet, {name, frames_between(strip, from + shift, to + shift)}, tag);
  }
}

/// With Split Tags each strip is a tag, and so is each of several files that have no tags.
void add_strips_as_tags(AsepriteSheet& sheet, const std::vector<Strip>& strips, const std::vector<Json>& tags) {
  const auto has_tag = [](const Strip& strip) { return !strip.tag.empty(); };
  if (!tags.empty() && std::none_of(strips.begin(), strips.end(), has_tag)) {
    tags.front().fail(fmt::format("the sheet holds several files, such as {} and {}, and its tags do not say which is "
                                  "theirs; tick Split Tags, or export one file alone",
                                  in_quotes(strips[0].title), in_quotes(strips[1].title)));
  }
  const bool is_one_file =
      std::all_of(strips.begin(), strips.end(), [&](const Strip& strip) { return strip.title == strips[0].title; });
  for (const Strip& strip : strips) {
    const auto described =
        std::find_if(tags.begin(), tags.end(), [&](const Json& tag) { return tag["name"].string() == strip.tag; });
    add_tag(sheet, {is_one_file ? strip.tag : strip.title + " " + strip.tag, frames_between(strip, 0, last_number)},
            described == tags.end() ? std::nullopt : std::optional{*described});
  }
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
  std::vector<Json> tag_list;
  if (tags) {
    for (const Json tag : *tags) tag_list.push_back(tag);
  }
  const std::vector<Strip> strips = read_frames(*frames, sheet);
  if (strips.size() == 1 && strips.front().tag.empty()) {
    add_tags_by_number(sheet, strips.front(), tag_list);
  } else {
    add_strips_as_tags(sheet, strips, tag_list);
  }
  return sheet;
}

} // namespace hangtime
