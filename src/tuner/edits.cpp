#include "tuner/edits.hpp"

#include "formats/physics_file.hpp"
#include "formats/physics_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {

Edits::Edits(LiveFiles& files, const Catalogue& catalogue, Notices& notices)
    : files_(files), catalogue_(catalogue), notices_(notices), now_{files.preset()}, other_{files.preset()} {
  accept_files();
}

Edits::FilesInUse Edits::files_in_use() const {
  return {files_.preset(), files_.path_of(Layer::level), files_.path_of(Layer::file)};
}

void Edits::accept_files() {
  followed_files_ = files_in_use();
  followed_layers_ = files_.layers();
}

void Edits::follow_files() {
  if (std::exchange(followed_revision_, files_.revision()) == files_.revision()) return;
  // Another preset or level changes what lies under a slider, but that is nobody's edit.
  const bool switched = followed_files_ != files_in_use();
  Settings replaced;
  for (const Tunable& tunable : tunables()) {
    const double before = followed_layers_.value(tunable, Layer::command_line);
    if (!switched && before != saved_value(tunable) && !unsaved().contains(&tunable)) replaced[&tunable] = before;
  }
  if (!replaced.empty()) {
    end_gesture();
    now_.undo.push_back({std::nullopt, std::move(replaced)});
  }
  for (const auto& [tunable, value] : Settings{unsaved()}) {
    if (switched) rebase(*tunable);
    if (!switched && value == saved_value(*tunable)) apply(*tunable, value);
  }
  accept_files();
}

void Edits::keep_mine(const Tunable& tunable) {
  end_gesture();
  now_.undo.push_back({std::nullopt, {{&tunable, saved_value(tunable)}}});
  rebase(tunable);
}

void Edits::apply(const Tunable& tunable, double value) {
  Settings changes = unsaved();
  if (!changes.contains(&tunable)) rebase(tunable);
  if (value == saved_value(tunable)) {
    changes.erase(&tunable);
  } else {
    changes[&tunable] = value;
  }
  files_.set_panel(std::move(changes));
}

void Edits::set(const Tunable& tunable, double value) {
  value = std::clamp(value, tunable.least, tunable.most);
  const double before = files_.layers().value(tunable);
  if (value == before) return;
  if (!std::exchange(in_gesture_, true)) now_.undo.emplace_back();
  now_.undo.back().values.emplace(&tunable, before);
  now_.redo.clear();
  apply(tunable, value);
}

void Edits::reset(const Tunable& tunable) {
  end_gesture();
  set(tunable, saved_value(tunable));
  apply(tunable, saved_value(tunable));
  end_gesture();
}

void Edits::choose_preset(const std::string& name) {
  end_gesture();
  now_.undo.push_back({files_.preset(), {}});
  now_.redo.clear();
  files_.choose_preset(name);
  follow_files();
}

void Edits::take_step(std::vector<Step>& from, std::vector<Step>& to) {
  end_gesture();
  if (from.empty()) return;
  const Step step = from.back();
  Step inverse;
  for (const auto& [tunable, value] : step.values) inverse.values[tunable] = files_.layers().value(*tunable);
  try {
    if (step.file) inverse.file = step.file->put_back();
  } catch (const FileError& error) {
    return notices_.warn("Not done. " + error.problems().back().text());
  }
  if (step.preset) {
    inverse.preset = files_.preset();
    files_.choose_preset(*step.preset);
  }
  if (step.file) accept_files();
  for (const auto& [tunable, value] : step.values) apply(*tunable, value);
  from.pop_back();
  to.push_back(std::move(inverse));
}

void Edits::flip() {
  end_gesture();
  follow_files();
  now_.preset = files_.preset();
  now_.changes = unsaved();
  if (!std::exchange(has_flipped_, true)) other_ = {now_.preset, now_.changes, now_.bases};
  std::swap(now_, other_);
  on_b_ = !on_b_;
  files_.choose_preset(now_.preset);
  files_.set_panel(std::exchange(now_.changes, {}));
  accept_files();
  notices_.say(on_b_ ? "Tuning B" : "Tuning A");
}

Unsaved Edits::entry_for(bool is_b, const Side& side, bool can_be_saved) {
  const char* name = is_b ? "B" : "A";
  const std::size_t count = side.changes.size();
  Unsaved entry{fmt::format("Tuning {} has {} unsaved change{}.", name, count, count == 1 ? "" : "s")};
  entry.revision = files_.revision();
  entry.as_json = [this, name, side] {
    // The next start may be in another folder.
    const std::string preset =
        side.preset.ends_with(".json") ? utf8_of(identity_of(path_from(side.preset))) : side.preset;
    return fmt::format(R"("tuning": "{}", "playing": {}, "physics": {}, "preset": {}, "changes": {}, "bases": {})",
                       name, json_string(utf8_of(identity_of(files_.path_of(Layer::level)))),
                       json_string(utf8_of(identity_of(files_.path_of(Layer::file)))), json_string(preset),
                       physics_text(side.changes), physics_text(side.bases));
  };
  if (!can_be_saved) return entry;
  entry.save = [this, is_b] {
    if (on_b_ != is_b) flip();
    return save();
  };
  return entry;
}

/// Saving both at once would leave a mixture in the files that nobody has played, so the other waits for its turn.
std::vector<Unsaved> Edits::unsaved_work() {
  Side other{other_.preset, other_.changes, other_.bases};
  if (other.preset == files_.preset()) {
    std::erase_if(other.changes, [&](const auto& change) { return change.second == saved_value(*change.first); });
    if (other.changes == unsaved()) other.changes.clear();
  }
  std::vector<Unsaved> list;
  if (!other.changes.empty()) list.push_back(entry_for(!on_b_, other, unsaved().empty()));
  if (!unsaved().empty()) list.push_back(entry_for(on_b_, {files_.preset(), unsaved(), now_.bases}, true));
  return list;
}

void Edits::restore(const Json& work) {
  const Settings changes = read_settings(work["changes"]);
  const Settings bases = read_settings(work["bases"]);
  static_cast<void>(work.source().finish());
  const std::filesystem::path physics = path_from(work["physics"].string());
  try {
    if (physics != identity_of(files_.path_of(Layer::file)) && !is_pipe_or_device(physics))
      files_.open_physics(physics);
  } catch (const FileError& error) {
    notices_.warn("The changes are back, but on another physics file. " + error.problems().back().text());
  }
  has_flipped_ = has_flipped_ || work["tuning"].string() == "B";
  if (on_b_ != (work["tuning"].string() == "B")) flip();
  files_.choose_preset(std::string{work["preset"].string()});
  accept_files();
  for (const auto& [tunable, value] : changes) set(*tunable, value);
  end_gesture();
  // A file that has changed since is then a conflict, as it would have been had the game gone on.
  now_.bases = bases;
}

bool Edits::is_in_conflict(const Tunable& tunable) const {
  const auto base = now_.bases.find(&tunable);
  return unsaved().contains(&tunable) && base != now_.bases.end() && base->second != saved_value(tunable);
}

Layer Edits::destination(const Tunable& tunable) const {
  return std::max(files_.layers().origin(tunable, Layer::level), Layer::file);
}

bool Edits::has_jump_by_gravity() const {
  const Layer layer = destination(*find_tunable("jump.height"));
  return layer == destination(*find_tunable("jump.time_to_apex")) && files_.notation_of(layer).has_jump_by_gravity();
}

/// The file is read afresh, so whatever else was changed in it stays.
void Edits::write(Layer layer, const Settings& changes) {
  const bool in_sidecar = layer == Layer::level && !files_.level()->overrides_file.empty();
  const std::filesystem::path path = in_sidecar ? files_.level()->overrides_file : files_.path_of(layer);
  const std::string bytes = with_settings(Source::read(path), changes, as_typed());
  // A file with an error in it would not load, and the change would seem to be lost.
  if (layer != Layer::level) read_physics(Source{utf8_of(path), bytes});
  if (layer == Layer::level && !in_sidecar) read_level(Source{utf8_of(path), bytes});
  write_atomically(path, bytes);
  files_.forget_above_files(changes);
  notices_.say(
      fmt::format("Saved {} value{} to {}", changes.size(), changes.size() == 1 ? "" : "s", utf8_of(path.filename())),
      colours::lime);
}

bool Edits::save() {
  end_gesture();
  files_.poll(0);
  follow_files();
  std::map<Layer, Settings> by_file;
  for (const auto& [tunable, value] : unsaved()) {
    if (is_in_conflict(*tunable)) {
      notices_.say(fmt::format("{} was changed in its file too. Choose which to keep.", tunable->key), colours::orange);
    } else {
      by_file[destination(*tunable)][tunable] = value;
    }
  }
  for (const auto& [layer, changes] : by_file) {
    try {
      write(layer, changes);
    } catch (const FileError& error) {
      notices_.warn("Not saved. " + error.problems().back().text());
    }
  }
  files_.poll(0);
  accept_files();
  return unsaved().empty();
}

bool Edits::save_as(const std::string& name) {
  end_gesture();
  if (!is_preset_name(name)) return false;
  Step before{files_.preset(), unsaved()};
  try {
    before.file = FileSnapshot::of(catalogue_.preset_file(name));
    // It starts as a copy of the present preset, comments and all.
    write_atomically(catalogue_.preset_file(name),
                     files_.preset().empty()
                         ? physics_text(unsaved(), files_.notation_of(Layer::file), as_typed())
                         : with_settings(Source::read(files_.path_of(Layer::preset)), unsaved(), as_typed()));
  } catch (const FileError& error) {
    notices_.warn("Not saved. " + error.problems().back().text());
    return false;
  }
  if (before.file->bytes) now_.undo.push_back(std::move(before));
  files_.choose_preset(name);
  accept_files();
  // What the level or --set hides is still only the slider's.
  for (const auto& [tunable, value] : Settings{unsaved()}) {
    apply(*tunable, value);
    rebase(*tunable);
  }
  notices_.say("Saved as preset " + name, colours::lime);
  return true;
}

bool is_preset_name(std::string_view name) {
  return !name.empty() && std::all_of(name.begin(), name.end(), [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '-' || letter == '_';
  });
}

} // namespace hangtime
