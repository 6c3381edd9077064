// Reading text as a file, and tables of mistakes in which an @ marks the place to be named.
#pragma once

#include "formats/input_script.hpp"
#include "formats/level_file.hpp"
#include "formats/physics_file.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

namespace hangtime::test {

using ::testing::HasSubstr;

inline PhysicsFile physics_from(const std::string& bytes) { return read_physics(Source{"physics.json", bytes}); }
inline LevelFile level_from(const std::string& bytes) { return read_level(Source{"level.json", bytes}); }
inline InputScript script_from(const std::string& bytes) { return read_script(Source{"input.txt", bytes}, 120); }

/// A level of 8 by 4 tiles with these objects.
inline std::string level_with(const std::string& objects) {
  return R"({"tiles": ["", "", "P.......", "########"], "objects": [)" + objects + "]}";
}

inline Settings settings(std::initializer_list<std::pair<std::string_view, double>> values) {
  Settings result;
  for (const auto& [key, value] : values) {
    if (find_tunable(key) == nullptr) throw std::invalid_argument("no such tunable: " + std::string(key));
    result[find_tunable(key)] = value;
  }
  return result;
}

/// What `action` is refused with; empty if it is not.
inline std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const FileError& error) {
    return error.what();
  }
  return "";
}

enum class Reader { physics, level, objects, script };

inline Problems problems_in(Reader reader, const std::string& bytes) {
  try {
    if (reader == Reader::physics) return physics_from(bytes).warnings;
    if (reader != Reader::script) return level_from(bytes).warnings;
    script_from(bytes);
    return {};
  } catch (const FileError& error) {
    return error.problems();
  }
}

struct Slip {
  std::string marked_text;
  std::string cause;
};

/// Each text must give one problem and no more, at its @.
inline void expect_each(Reader reader, const std::vector<Slip>& slips,
                        Problem::Severity severity = Problem::Severity::error) {
  for (const Slip& slip : slips) {
    SCOPED_TRACE(slip.marked_text);
    std::string text = reader == Reader::objects ? level_with(slip.marked_text) : slip.marked_text;
    const std::string before = text.substr(0, text.find('@'));
    text.erase(before.size(), 1);
    const std::string line = before.substr(before.rfind('\n') + 1);
    const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };

    const Problems problems = problems_in(reader, text);
    EXPECT_EQ(problems.size(), 1U) << FileError{problems}.what();
    if (problems.empty()) continue;
    EXPECT_EQ(problems[0].line, 1 + std::count(before.begin(), before.end(), '\n'));
    EXPECT_EQ(problems[0].column, 1 + std::count_if(line.begin(), line.end(), starts_character));
    EXPECT_THAT(problems[0].text(), HasSubstr(slip.cause));
    EXPECT_EQ(problems[0].severity, severity);
  }
}

} // namespace hangtime::test
