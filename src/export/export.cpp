#include "export/export.hpp"

#include "export/demo_level.hpp"
#include "export/numbers.hpp"
#include "formats/disk.hpp"
#include "formats/source.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

bool is_taken(const fs::path& path) {
  std::error_code error;
  return fs::exists(fs::symlink_status(path, error));
}

/// The lines between the two marks. Nothing if either is gone, or the format is another.
std::optional<std::string_view> numbers_block(std::string_view text) {
  const std::size_t begin = text.find('\n', text.find("BEGIN NUMBERS (format 1)"));
  const std::size_t mark = text.find("END NUMBERS", begin);
  if (mark == std::string_view::npos) return std::nullopt;
  return text.substr(begin + 1, text.rfind('\n', mark) - begin);
}

std::string with_crlf(std::string_view text) {
  std::string result;
  for (const char letter : text) result += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
  return result;
}

std::vector<std::string_view> lines_of(std::string_view block) {
  std::vector<std::string_view> lines;
  for (std::size_t end = 0; (end = block.find('\n')) != std::string_view::npos; block.remove_prefix(end + 1))
    lines.push_back(block.substr(0, end > 0 && block[end - 1] == '\r' ? end - 1 : end));
  return lines;
}

struct NewBlock {
  std::string text;
  /// Such as "JUMP_HEIGHT from 104 to 150".
  std::vector<std::string> changes{};
};

/// The fresh numbers, and after them any line that the user had put among the old.
NewBlock merge_blocks(std::string_view old, std::string_view fresh) {
  NewBlock block{std::string(fresh)};
  const std::vector<std::string_view> fresh_lines = lines_of(fresh);
  std::map<std::string, std::string_view> fresh_values;
  for (const std::string_view line : fresh_lines) {
    if (const auto number = declaration_in(line)) fresh_values[number->name] = number->value;
  }
  for (const std::string_view line : lines_of(old)) {
    const auto is_same = [&](std::string_view other) { return trimmed(other) == trimmed(line); };
    if (trimmed(line).empty() || std::any_of(fresh_lines.begin(), fresh_lines.end(), is_same)) continue;
    const std::optional<Declaration> number = declaration_in(line);
    if (!number || !fresh_values.contains(number->name)) {
      block.text += std::string(line) + '\n';
    } else if (number->value != fresh_values[number->name]) {
      block.changes.push_back(fmt::format("{} from {} to {}", number->name, number->value, fresh_values[number->name]));
    }
  }
  return block;
}

class Exporter {
public:
  explicit Exporter(const ExportRequest& request)
      : request_(request), controller_(request.output / path_from(request.engine.controller)) {
    const std::string_view engine = request.engine.name;
    const double tile = request.tile_size;
    if ((engine == "godot" || engine == "phaser") && (tile < 4 || tile > 1024 || tile != std::floor(tile)))
      throw std::invalid_argument(fmt::format("{} needs tiles of 4 to 1024 whole pixels", request.engine.title));
    for (const Engine& each : engines) values_.values[std::string(each.name)] = template_flag(each.name == engine);
    values_.values["tick_rate"] = std::to_string(request.physics.tuning().tick_rate);

    // Godot's own physics has both, so they cost its controller next to nothing.
    const bool is_whole = request.part.empty();
    const bool slopes = is_whole && (request.slopes || engine == "godot");
    const bool platforms = is_whole && (request.platforms || engine == "godot");
    const LevelFile level = request.level != nullptr ? *request.level : small_demo_level(slopes, platforms);
    demo_ = add_demo_level(level, request.physics, tile, values_);
    needed_ = mechanics_for(request.physics.tuning(), slopes || demo_.has_slopes, platforms || demo_.has_platforms);
    if (!is_whole) needed_ = mechanics_of_part(request.part);
  }

  ExportReport run() {
    if (!request_.part.empty()) return write_part();
    const Tuning& tuning = request_.physics.tuning();
    if (tuning.bounce_ground > 0) report_.notes.emplace_back("bounce.ground is left out: no export bounces.");
    if (!needed_.contains("slopes") && (tuning.slope_pull + tuning.slope_speed_change + tuning.slope_throw_speed > 0))
      report_.notes.emplace_back("The slope keys are left out, as the level has no slope. --slopes keeps them.");
    if (is_taken(controller_)) {
      update_controller();
    } else {
      write_project();
    }
    return report_;
  }

private:
  [[nodiscard]] fs::path template_folder() const { return request_.templates / request_.engine.name; }

  [[nodiscard]] TemplateValues values_for(const Mechanics& mechanics) const {
    TemplateValues values = values_;
    add_mechanic_flags(mechanics, values);
    add_numbers(request_.physics, mechanics, request_.tile_size, demo_.floor_y, values);
    return values;
  }

  static std::string filled(const fs::path& file, const TemplateValues& values) {
    try {
      return fill_template(read_bytes(file), values);
    } catch (const std::invalid_argument& mistake) {
      throw FileError(utf8_of(file), mistake.what());
    }
  }

  [[nodiscard]] std::string controller_with(const Mechanics& mechanics) const {
    return filled(template_folder() / fmt::format("{}.in", request_.engine.controller), values_for(mechanics));
  }

  /// Each part's demo calls the controller in its own way, so none is written over another.
  ExportReport write_part() {
    if (demo_.has_slopes || demo_.has_platforms)
      throw std::invalid_argument("no part of the guide has slopes or moving platforms, and this level does");
    if (is_taken(controller_))
      throw FileError(utf8_of(controller_), "is there already; export a part of the guide to a new folder");
    write_project();
    return report_;
  }

  void write_project() {
    const TemplateValues values = values_for(needed_);
    std::map<fs::path, std::string> files{{"README.md", filled(request_.templates / "README.md.in", values)}};
    for (const auto& entry : fs::recursive_directory_iterator(template_folder())) {
      if (entry.path().extension() != ".in") continue;
      files[entry.path().lexically_relative(template_folder()).replace_extension()] = filled(entry.path(), values);
    }

    // The controller comes last, so that an export which failed halfway is finished by the next.
    const auto controller = files.extract(path_from(request_.engine.controller));
    std::vector<std::string> kept;
    for (const auto& [name, text] : files) {
      if (is_taken(request_.output / name)) {
        kept.push_back(utf8_of(name));
      } else {
        write_new(request_.output / name, text);
      }
    }
    write_new(controller_, controller.mapped());

    report_.controller = controller_;
    report_.summary = fmt::format("Wrote a {} project to {}. The controller is {}. To play, {}.", request_.engine.title,
                                  utf8_of(request_.output), request_.engine.controller, request_.engine.how_to_run);
    if (!kept.empty())
      report_.notes.push_back(
          fmt::format("These were there already, and are as they were: {}.", fmt::join(kept, ", ")));
    if (!demo_.left_out.empty())
      report_.notes.push_back(
          fmt::format("The level has these, which are left out: {}.", fmt::join(demo_.left_out, ", ")));
  }

  static void write_new(const fs::path& file, std::string_view text) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    if (error) throw FileError(utf8_of(file.parent_path()), "cannot make this folder: " + error.message());
    write_atomically(file, text);
  }

  void update_controller() {
    const Source old = Source::read(controller_);
    const std::optional<std::string_view> block = numbers_block(old.text());
    if (!block) return write_beside("has no block of numbers that this hangtime can rewrite");
    Mechanics held = mechanics_in(*block);
    if (request_.engine.name == "godot") held.insert("slopes"); // They need no number there.
    std::vector<std::string_view> lacking;
    for (const std::string_view mechanic : needed_) {
      if (!held.contains(mechanic)) lacking.push_back(mechanic_title(mechanic));
    }
    if (!lacking.empty()) return write_beside(fmt::format("lacks what this needs ({})", fmt::join(lacking, ", ")));

    // A mechanic that the physics no longer has keeps its numbers, which now switch it off.
    const std::string fresh = controller_with(held);
    const auto [numbers, changes] = merge_blocks(*block, numbers_block(fresh).value());
    std::string text = old.text();
    text.replace(block->data() - old.text().data(), block->size(),
                 block->ends_with("\r\n") ? with_crlf(numbers) : numbers);
    write_atomically(controller_, old.encoded(text));
    report_.controller = controller_;
    report_.summary = fmt::format("Rewrote the numbers in {}. Everything else is as it was.", utf8_of(controller_));
    if (!changes.empty()) report_.notes.push_back(fmt::format("These changed: {}.", fmt::join(changes, ", ")));
    report_.notes.emplace_back("The demo keeps its level. For another level or tile size, export to a new folder.");
    if (request_.engine.name == "godot")
      report_.notes.push_back(
          fmt::format("These numbers were tuned at {} physics ticks a second, which is a setting of "
                      "the project.",
                      request_.physics.tuning().tick_rate));
  }

  /// The ending keeps an engine from taking it for a second controller.
  void write_beside(std::string_view why) {
    const std::string text = controller_with(needed_);
    fs::path file = fs::path(controller_).concat(".new");
    for (int copy = 2; is_taken(file) && !(fs::is_regular_file(file) && read_bytes(file) == text); ++copy)
      file = fs::path(controller_).concat(fmt::format(".new{}", copy));
    write_atomically(file, text);
    report_.controller = file;
    report_.summary = fmt::format("{} {}, so it is as it was. The new controller is beside it, as {}: move your own "
                                  "code over, and rename it.",
                                  utf8_of(controller_), why, utf8_of(file.filename()));
  }

  const ExportRequest& request_;
  fs::path controller_;
  TemplateValues values_;
  DemoLevel demo_;
  Mechanics needed_;
  ExportReport report_;
};

} // namespace

ExportReport export_project(const ExportRequest& request) { return Exporter{request}.run(); }

} // namespace hangtime
