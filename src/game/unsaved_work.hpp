// The one list of work that is in no file yet. Every way of leaving asks it.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hangtime {

struct Unsaved {
  /// A sentence for the user, such as "mine.json has unsaved strokes."
  std::string description;
  /// False, with a notice, if it failed. Null for work that cannot be saved from here.
  std::function<bool()> save{};
  /// The members of a JSON object from which the work can be restored. Null to leave it out of the rescue copy.
  std::function<std::string()> as_json{};
  /// Differs whenever `as_json` would.
  int revision = 0;
};

class UnsavedWork {
public:
  /// Gives the work that one part of the program holds at this moment.
  using Holder = std::function<std::vector<Unsaved>()>;

  void add(Holder holder) { holders_.push_back(std::move(holder)); }

  [[nodiscard]] std::vector<Unsaved> list() const {
    std::vector<Unsaved> all;
    for (const Holder& holder : holders_) {
      for (Unsaved& work : holder()) all.push_back(std::move(work));
    }
    return all;
  }

  /// Stops at the first save that fails, and is then false. Work with no `save` stays on the list.
  [[nodiscard]] bool save_all() const {
    for (const Unsaved& work : list()) {
      if (work.save && !work.save()) return false;
    }
    return true;
  }

private:
  std::vector<Holder> holders_;
};

} // namespace hangtime
