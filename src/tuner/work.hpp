// What the user changes in the panel, tunings and levels alike: saving it, undoing it, and asking before a quit.
#pragma once

#include "editor/editor.hpp"
#include "tuner/edits.hpp"

#include <functional>

namespace hangtime {

class Work {
public:
  Work(Context& context, Gameplay& gameplay)
      : edits(gameplay.files(), context.catalogue, context.notices), editor(gameplay, context.notices) {}

  Edits edits;
  Editor editor;

  /// Call once a frame. `in_editor` is whether the Edit tab shows.
  void follow_files(bool in_editor);
  /// Save, undo or redo, for a key that is pressed with Ctrl. False if it is none of those.
  bool take_shortcut(const SDL_Keysym& key, bool in_editor);

  [[nodiscard]] bool has_unsaved() const { return has_unsaved_tuning() || editor.first_unsaved() != nullptr; }
  /// Opens the question of what to do with unsaved changes.
  void ask_before(std::function<void()> quit) { quit_ = std::move(quit); }
  [[nodiscard]] bool is_asking() const { return quit_ != nullptr; }
  void stay() { quit_ = nullptr; }
  /// The question stays open if anything is left unsaved in the other tuning.
  void save_and_quit();
  void lay_out_question();

private:
  [[nodiscard]] bool has_unsaved_tuning() const { return !edits.unsaved().empty() || edits.unsaved_in_other() > 0; }

  std::function<void()> quit_;
};

} // namespace hangtime
