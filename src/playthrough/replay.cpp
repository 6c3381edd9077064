#include "playthrough/replay.hpp"

#include "formats/paths.hpp"
#include "formats/physics_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

SharedLevel level_in(const Json& call) {
  LevelFile file = read_level(call["level"]);
  if (const auto map = call.find("map"))
    file.map = MapReport{.origin = {path_from((*map)["file"].string()), std::string{(*map)["level"].string()},
                                    (*map)["world"].boolean()}};
  return std::make_shared<const LevelFile>(std::move(file));
}

SharedLevel edited_level(const LevelParts& parts, const std::string& recording) {
  try {
    return std::make_shared<const LevelFile>(read_level(Source{recording, parts.text()}));
  } catch (const FileError& error) {
    throw FileError(recording, "the recording is damaged: " + error.problems().back().message);
  }
}

double coordinate(const Json& value) {
  if (std::abs(value.number()) > 1e9) value.fail("this place is too far outside any level");
  return value.number();
}

} // namespace

bool looks_like_recording(const Json& root) {
  const auto format = root.find("format");
  return format && format->is(Json::Type::string) && format->string() == recording_format;
}

Replay::Replay(const Json& root) : name_(root.source().name()) {
  if (!looks_like_recording(root)) root.fail("this is not a recording; make one with --record");
  check_version(root, recording_version);
  if (const auto flag = root.find("cut_short")) cut_short_ = flag->boolean();
  if (const auto rules = root.find("rules")) rules_ = rules->whole(1, 1'000'000);
  const Json calls = root["calls"].as(Json::Type::array);
  for (const Json call : calls) calls_.push_back(read_call(call));
  if (calls_.empty() || !std::holds_alternative<Begin>(calls_.front()))
    calls.fail("the recording is damaged: it does not begin with a level");
  // A key that is unknown here would have changed the run.
  Problems unknown = root.source().finish();
  std::erase_if(unknown, [](const Problem& problem) { return problem.severity == Problem::Severity::note; });
  for (Problem& problem : unknown) problem.severity = Problem::Severity::error;
  if (!unknown.empty()) throw FileError(unknown);
}

Replay Replay::read(const std::filesystem::path& path) {
  JsonDocument document{Source::read(path)};
  return Replay{document.root()};
}

void Replay::change_levels(const std::function<SharedLevel(const SharedLevel&)>& change) {
  for (Call& call : calls_) {
    if (auto* const begin = std::get_if<Begin>(&call)) begin->level = change(begin->level);
    if (auto* const set = std::get_if<SetLevel>(&call)) set->level = change(set->level);
  }
}

Replay::Call Replay::read_call(const Json& call) {
  const std::string_view name = call["call"].string();
  if (name == "begin") edited_ = {};
  if (name == "begin") return Begin{level_in(call), Physics{tuning_of(read_settings(call["physics"]))}};
  if (name == "tick") return read_ticks(call);
  if (name == "restart") return Restart{};
  if (name == "give_up") return GiveUp{};
  if (name == "rewind") return Rewind{static_cast<std::size_t>(call["ticks"].whole(0, History::capacity))};
  if (name == "set_physics") return read_settings(call["physics"]);
  if (name == "set_level") {
    SetLevel set{level_in(call), LevelParts::of(call["level"])};
    edited_ = set.parts;
    return set;
  }
  if (name == "edit_level") {
    if (edited_.rows.empty()) call.fail("the recording is damaged: no set_level comes before this");
    return LevelPatch::read(call, edited_);
  }
  if (name == "turn_dials") return read_setting(call["to"]);
  if (name == "place") return Vec2{coordinate(call["x"]), coordinate(call["y"])};
  call.fail("the recording is damaged: there is no call " + call["call"].description());
}

Replay::Ticks Replay::read_ticks(const Json& call) {
  const Json input = call["input"];
  Source script{"", std::string(input.string())};
  Ticks ticks{{}, std::string(call["checksums"].string())};
  try {
    ticks.input = read_script(std::move(script), 1);
  } catch (const FileError& error) {
    input.fail("the recording is damaged: " + error.problems().front().message);
  }
  std::size_t count = 0;
  for (const Hold& hold : ticks.input) count += hold.ticks;
  if (count * sizeof(Checksum) != ticks.checksums.size()) {
    call.fail(fmt::format("the recording is damaged: {} ticks of input, but checksums for {}", count,
                          ticks.checksums.size() / sizeof(Checksum)));
  }
  return ticks;
}

void Replay::make(const Call& call, Playthrough& playthrough) {
  if (const auto* begin = std::get_if<Begin>(&call)) playthrough.begin(begin->level, begin->physics);
  if (std::holds_alternative<Restart>(call)) playthrough.restart();
  if (std::holds_alternative<GiveUp>(call)) playthrough.give_up();
  if (const auto* set = std::get_if<SetLevel>(&call)) {
    edited_ = set->parts;
    playthrough.set_level(set->level);
  }
  if (const auto* patch = std::get_if<LevelPatch>(&call)) {
    patch->apply_to(edited_);
    playthrough.set_level(edited_level(edited_, name_));
  }
  if (const auto* setting = std::get_if<DialSetting>(&call)) playthrough.turn_dials(*setting);
  if (const auto* feet = std::get_if<Vec2>(&call)) playthrough.place(*feet);
  if (const auto* rewind = std::get_if<Rewind>(&call)) {
    const std::size_t newest = playthrough.history().size() - 1;
    playthrough.rewind(newest - std::min(rewind->ticks, newest));
  }
  if (const auto* changes = std::get_if<Settings>(&call)) {
    Tuning tuning = playthrough.physics_at_rest().tuning();
    for (const auto& [tunable, value] : *changes) tunable->set(tuning, value);
    playthrough.set_physics(Physics{tuning});
  }
}

Events Replay::play_tick(const Ticks& ticks, Playthrough& playthrough) {
  const Hold& hold = ticks.input[hold_];
  const Events events = playthrough.tick(hold.buttons);
  ++ticks_;
  const Checksum sum = checksum_of(playthrough.state().player, events);
  const bool same = ticks.checksums.compare(ticks_of_call_++ * sum.size(), sum.size(), sum.data(), sum.size()) == 0;
  if (!same && !first_difference_) first_difference_ = ticks_;
  if (++ticks_of_hold_ == hold.ticks) {
    ++hold_;
    ticks_of_hold_ = 0;
  }
  return events;
}

std::optional<Events> Replay::advance(Playthrough& playthrough) {
  for (; call_ < calls_.size(); ++call_) {
    const auto* ticks = std::get_if<Ticks>(&calls_[call_]);
    if (ticks != nullptr && hold_ < ticks->input.size()) return play_tick(*ticks, playthrough);
    make(calls_[call_], playthrough);
    hold_ = ticks_of_call_ = 0;
  }
  return std::nullopt;
}

} // namespace hangtime
