#include "tuner/edits.hpp"

#include "formats/disk.hpp"
#include "formats/physics_file.hpp"
#include "formats/physics_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hangtime {

Edits::Edits(LiveFiles& files, const Catalogue& catalogue, Notices& notices)
    : files_(files), catalogue_(catalogue),
      notices_(notices), now_{files.preset()}, other_{files.preset()}, followed_files_{files.preset(),
                                                                                       files.path_of(Layer::level)} {}

void Edits::follow_files() {
  if (std::exchange(followed_revision_, files_.revision()) == files_.revision()) return;
  // Another preset or level changes what lies under a slider, but that is nobody's edit.
  const std::pair in_use{files_.preset(), files_.path_of(Layer::level)};
  const bool switched = std::exchange(followed_files_, in_use) != in_use;
  for (const auto& [tunable, value] : Settings{unsaved()}) {
    if (switched) keep_mine(*tunable);
    if (!switched && value == saved_value(*tunable)) apply(*tunable, value);
  }
}

void Edits::apply(const Tunable& tunable, double value) {
  Settings changes = unsaved();
  if (!changes.contains(&tunable)) keep_mine(tunable);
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
  const Step step = std::move(from.back());
  from.pop_back();
  Step& inverse = to.emplace_back();
  if (step.preset) {
    inverse.preset = files_.preset();
    files_.choose_preset(*step.preset);
  }
  for (const auto& [tunable, value] : step.values) {
    inverse.values[tunable] = files_.layers().value(*tunable);
    apply(*tunable, value);
  }
}

void Edits::flip() {
  end_gesture();
  now_.preset = files_.preset();
  now_.changes = unsaved();
  std::swap(now_, other_);
  on_b_ = !on_b_;
  files_.choose_preset(now_.preset);
  files_.set_panel(std::exchange(now_.changes, {}));
  followed_files_.first = now_.preset;
  notices_.say(on_b_ ? "Tuning B" : "Tuning A");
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
  return unsaved().empty();
}

bool Edits::save_as(const std::string& name) {
  end_gesture();
  if (!is_preset_name(name)) return false;
  try {
    // It starts as a copy of the present preset, comments and all.
    write_atomically(catalogue_.preset_file(name),
                     files_.preset().empty()
                         ? physics_text(unsaved(), files_.notation_of(Layer::file), as_typed())
                         : with_settings(Source::read(files_.path_of(Layer::preset)), unsaved(), as_typed()));
  } catch (const FileError& error) {
    notices_.warn("Not saved. " + error.problems().back().text());
    return false;
  }
  files_.choose_preset(name);
  // What the level or --set hides is still only the slider's.
  for (const auto& [tunable, value] : Settings{unsaved()}) apply(*tunable, value);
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
