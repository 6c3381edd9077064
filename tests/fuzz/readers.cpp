// One libFuzzer target for each reader. HANGTIME_FUZZ names the one to run. A `FileError` is the right
// answer to bad input; anything else that is thrown, and any sanitizer's report, is a finding.
#include "fit/fit.hpp"
#include "formats/aseprite.hpp"
#include "formats/physics_file.hpp"
#include "formats/physics_writer.hpp"
#include "formats/trace_comparison.hpp"
#include "game/profile.hpp"
#include "hangtime/step.hpp"
#include "importers/import.hpp"
#include "playthrough/replay.hpp"
#include "render/map_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace hangtime {
namespace {

void step_through(const Level& level, const Physics& physics) {
  State state = start_state(level, physics);
  for (unsigned tick = 0; tick < 200; ++tick) {
    Buttons buttons;
    for (unsigned button = 0; button < button_names.size(); ++button) {
      if ((tick / 9 * 2654435761U >> (button + 8) & 1U) != 0) buttons.add(static_cast<Button>(button));
    }
    step(level, physics, state, buttons);
    if (!std::isfinite(state.player.position.x + state.player.position.y)) std::abort();
  }
}

const Level& small_level() {
  static const Level level{LevelPlan::from_rows({"..H*....", ".PH./~~^", "##=##IB>"})};
  return level;
}

void fuzz_physics(Source source) {
  step_through(small_level(), Physics{tuning_of(read_physics(std::move(source)).settings)});
}

/// Our own format, Tiled's and LDtk's. Only the seeds differ.
void fuzz_level(Source source) {
  const LevelFile file = read_any_level(std::move(source), {decode_image});
  step_through(file.level, Physics{tuning_of(file.overrides)});
  if (!file.art.map_art) return;
  static OffscreenCanvas picture{64, 64, 2};
  MapRenderer{*file.art.map_art}.draw_in_play(picture.canvas(), {{}, 1, picture.canvas().area()}, 0.3);
}

void fuzz_script(Source source) {
  static const Physics physics;
  State state = start_state(small_level(), physics);
  for (const Hold& hold : read_script(std::move(source), 120)) {
    for (int tick = 0; tick < std::min(hold.ticks, 8); ++tick) step(small_level(), physics, state, hold.buttons);
  }
}

void fuzz_recording(Source source) {
  JsonDocument document{std::move(source)};
  Replay replay{document.root()};
  Playthrough playthrough{replay.first_level(), replay.first_physics()};
  while (replay.advance(playthrough)) {
  }
}

void fuzz_save(Source source) {
  const bool is_progress = source.text().find("levels") != std::string::npos;
  static_cast<void>(is_progress ? progress_text(read_progress(std::move(source)))
                                : preferences_text(read_preferences(std::move(source))));
}

void fuzz_sheet(Source source) {
  const AsepriteSheet sheet = read_aseprite(std::move(source));
  for (const AsepriteSheet::Tag& tag : sheet.tags) {
    for (const std::size_t frame : tag.frames) static_cast<void>(sheet.frames.at(frame));
  }
}

void fuzz_trace(Source source) {
  constexpr double any_number_agrees = 1e6;
  TraceComparison theirs{std::move(source), any_number_agrees};
  for (int tick = 0; tick < 3; ++tick) theirs.compare({}, {});
  theirs.finish();
}

/// Two rows can be minutes apart, and fitting those would take longer than one input may.
void fuzz_log(Source source) {
  if (read_log(source, {}).rows.back().frame < 200)
    read_physics({"fitted", physics_text(fit_log(std::move(source), {}).settings)});
}

/// What the writer makes of a good file must read back with the changes, and with nothing else changed.
void fuzz_writer(Source bytes) {
  const Source source = std::move(bytes);
  const Settings changes =
      parse_assignments(std::array<std::string, 3>{"jump.height=112", "dash.time=0.25", "tick_rate=60"});
  Settings expected = changes;
  PhysicsFile before = read_physics(source);
  expected.merge(before.settings);
  const auto same = [&](const auto& one, const auto& other) {
    // Such a file holds these two as a gravity and a launch speed, which are written to ten digits.
    const bool is_derived = before.notation.has_jump_by_gravity() &&
                            (one.first->key == "jump.height" || one.first->key == "jump.time_to_apex");
    return one == other || (is_derived && one.first == other.first && std::abs(one.second / other.second - 1) < 1e-8);
  };
  try {
    const Settings after = read_physics({source.name(), with_settings(source, changes)}).settings;
    if (!std::ranges::equal(after, expected, same)) std::abort();
  } catch (const FileError&) {
    std::abort();
  }
}

} // namespace
} // namespace hangtime

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace hangtime;
  static const auto target =
      std::map<std::string, void (*)(Source)>{
          {"physics", fuzz_physics}, {"level", fuzz_level},         {"tiled", fuzz_level}, {"ldtk", fuzz_level},
          {"script", fuzz_script},   {"recording", fuzz_recording}, {"save", fuzz_save},   {"writer", fuzz_writer},
          {"sheet", fuzz_sheet},     {"trace", fuzz_trace},         {"log", fuzz_log}}
          .at(std::getenv("HANGTIME_FUZZ"));
  try {
    // Named as if beside the starter map, so that its tileset is found.
    target({HANGTIME_PROJECT "/examples/tiled/fuzzed", {bytes, bytes + size}});
  } catch (const FileError&) {
    return 0;
  }
  return 0;
}
