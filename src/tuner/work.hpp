// What the user changes in the panel, tunings and levels alike: saving it, undoing it, and restoring it.
#pragma once

#include "editor/editor.hpp"
#include "tuner/edits.hpp"

namespace hangtime {

class Work {
public:
  Work(Context& context, Gameplay& gameplay)
      : edits(gameplay.files(), context.catalogue, context.notices), editor(gameplay, context.notices) {}

  Edits edits;
  Editor editor;

  /// Call once a frame. `in_editor` is whether the Edit tab shows.
  void follow_files(bool in_editor);
  /// Each acts on the level while the Edit tab shows, and otherwise on the tuning.
  void save(bool in_editor);
  void undo(bool in_editor);
  void redo(bool in_editor);

  [[nodiscard]] std::vector<Unsaved> unsaved();
};

} // namespace hangtime
