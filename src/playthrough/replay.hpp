// Reads a recording, and makes its calls again.
#pragma once

#include "playthrough/playthrough.hpp"

#include <functional>
#include <variant>

namespace hangtime {

bool looks_like_recording(const Json& root);

class Replay {
public:
  /// Checks the whole file first. Throws `FileError`.
  explicit Replay(const Json& root);
  static Replay read(const std::filesystem::path& path);

  /// What the playthrough to be given to `advance` must begin with.
  [[nodiscard]] const SharedLevel& first_level() const { return std::get<Begin>(calls_.front()).level; }
  [[nodiscard]] const Physics& first_physics() const { return std::get<Begin>(calls_.front()).physics; }

  /// For giving them their art. What they play like must stay.
  void change_levels(const std::function<SharedLevel(const SharedLevel&)>& change);

  /// Makes the calls up to and including the next tick. Gives nothing at the end of the recording. Throws
  /// `FileError` if edits, each of them sound, add up to a level that is past a limit.
  std::optional<Events> advance(Playthrough& playthrough);
  /// The first tick so far, counted as in the trace, that did not come out as recorded.
  [[nodiscard]] std::optional<std::int64_t> first_difference() const { return first_difference_; }
  [[nodiscard]] std::int64_t ticks_played() const { return ticks_; }
  /// The run went on after its end: the game was killed, or the file reached the limit of its size.
  [[nodiscard]] bool was_cut_short() const { return cut_short_; }
  [[nodiscard]] bool is_from_earlier_release() const { return rules_ < movement_rules; }

private:
  struct Begin {
    SharedLevel level;
    Physics physics;
  };
  struct Ticks {
    InputScript input;
    std::string checksums;
  };
  struct Restart {};
  struct GiveUp {};
  struct Rewind {
    std::size_t ticks;
  };
  struct SetLevel {
    SharedLevel level;
    /// For an `edit_level` to work on.
    LevelParts parts;
  };
  /// The bare values are set_physics, edit_level, turn_dials and place. An edited level is built only when its turn
  /// comes, as a recording may hold many thousands.
  using Call = std::variant<Begin, Ticks, Restart, GiveUp, Rewind, Settings, SetLevel, LevelPatch, DialSetting, Vec2>;

  Call read_call(const Json& call);
  static Ticks read_ticks(const Json& call);
  void make(const Call& call, Playthrough& playthrough);
  Events play_tick(const Ticks& ticks, Playthrough& playthrough);

  std::vector<Call> calls_;
  std::string name_;
  /// What the next `edit_level` applies to, while reading and again while playing.
  LevelParts edited_;
  bool cut_short_ = false;
  std::int64_t rules_ = 1;
  /// How far the replay has got: the call, and inside a call of ticks.
  std::size_t call_ = 1;
  std::size_t hold_ = 0;
  int ticks_of_hold_ = 0;
  std::size_t ticks_of_call_ = 0;
  std::int64_t ticks_ = 0;
  std::optional<std::int64_t> first_difference_;
};

} // namespace hangtime
