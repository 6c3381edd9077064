// Chooses the mechanics that a log shows, and their values, and says how sure each value is.
#pragma once

#include "fit/mechanics.hpp"

#include <map>

namespace hangtime {

enum class Evidence {
  /// A tenth more or less fits clearly worse, whatever the other keys are.
  decided,
  /// The mechanic is off, and the log would have shown it.
  absent,
  /// Some other values fit as well, but not all.
  bounded,
  /// The log says nothing of it.
  none
};
using Evidences = std::map<const Tunable*, Evidence>;

class MechanicSearch {
public:
  /// An extra must remove at least `least_gain` of the cost that is not the log's noise.
  MechanicSearch(const MovementLog& log, Mechanics mechanics, Misses misses, double least_gain);

  /// Fits the basic mechanics, and those that are on already, from a rough guess.
  [[nodiscard]] Tuning fit_roughly(const Tuning& guess) const;
  /// Also switches extras on and off.
  [[nodiscard]] Tuning fit(const Tuning& start) const;
  /// How far its cost is above that of the noise, as a multiple of what chance may add.
  [[nodiscard]] double badness(const Tuning& tuning) const;
  /// Polishes the values, and gives each key as few digits as fit as well, in the log's units.
  [[nodiscard]] Tuning rounded(const Tuning& fitted) const;
  /// Adds the evidence for each key. A key with none gets its value in `under`, unless that fits worse.
  [[nodiscard]] Tuning judge(const Tuning& fitted, const Tuning& under, Evidences& evidences) const;

private:
  using Knob = Mechanic::Knob;

  [[nodiscard]] double margin(double cost, double deviations) const;
  [[nodiscard]] bool is_worse(const Trial& one, const Trial& other, double deviations = 4.5) const;
  [[nodiscard]] bool is_perfect(const Trial& trial) const { return trial.cost < noise_cost_ + margin(0, 2); }
  [[nodiscard]] std::vector<Knob> knobs_in_use(const Tuning& tuning) const;
  /// Refines every smooth key that is in use, but `fixed`.
  [[nodiscard]] Trial refined(const Tuning& tuning, const Keys& fixed = {}, int most_steps = 12) const;
  /// The knob of an extra is scanned more finely, and only over values that leave the extra on.
  [[nodiscard]] Trial scanned(Trial best, const Knob& knob, const Mechanic* extra = nullptr) const;
  [[nodiscard]] Trial with_mechanic(const Tuning& tuning, const Mechanic& mechanic) const;
  [[nodiscard]] Trial improved_by(const Mechanic& mechanic, const Trial& best) const;
  [[nodiscard]] Trial with_other_holds(Trial best) const;
  [[nodiscard]] Trial shaken(Trial best) const;
  [[nodiscard]] bool rules_out(const Trial& best, const Tuning& other, const Keys& fixed) const;
  [[nodiscard]] Evidence evidence_for(const Trial& best, const Knob& knob) const;
  [[nodiscard]] Evidence evidence_for_release(const Trial& best) const;

  const MovementLog& log_;
  Mechanics mechanics_;
  Misses misses_;
  double least_gain_;
  /// What the right physics would cost.
  double noise_cost_;
};

} // namespace hangtime
