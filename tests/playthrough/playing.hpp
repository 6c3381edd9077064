// Levels, physics and input for a playthrough, each from a line of text.
#pragma once

#include "formats/physics_file.hpp"
#include "playthrough/replay.hpp"

#include <gmock/gmock.h>

namespace hangtime::test {

inline SharedLevel level_of(const std::vector<std::string>& rows, std::vector<Object> objects = {}) {
  LevelPlan plan = LevelPlan::from_rows(rows);
  plan.objects = std::move(objects);
  return std::make_shared<const LevelFile>(LevelFile{Level{std::move(plan)}});
}

inline SharedLevel flat_level() { return level_of({"", "", ".P", std::string(40, '#')}); }

inline Physics physics_with(std::initializer_list<std::string_view> assignments) {
  Settings settings;
  for (const std::string_view assignment : assignments)
    settings.merge(parse_assignments(std::array{std::string(assignment)}));
  return Physics{tuning_of(settings)};
}

/// Gives every event that happened.
inline Events play(Playthrough& playthrough, const std::string& script) {
  Events events;
  for (const Buttons buttons :
       ticks_of(read_script(Source{"script", script}, playthrough.physics().tuning().tick_rate)))
    events.add(playthrough.tick(buttons));
  return events;
}

} // namespace hangtime::test
