#include "tuner/work.hpp"

#include <utility>

namespace hangtime {

void Work::follow_files(bool in_editor) {
  edits.follow_files();
  editor.follow_files(in_editor);
}

void Work::save(bool in_editor) { in_editor ? editor.save() : edits.save(); }

void Work::undo(bool in_editor) {
  in_editor ? editor.act([](Draft& draft) { draft.undo(); }) : edits.undo();
}

void Work::redo(bool in_editor) {
  in_editor ? editor.act([](Draft& draft) { draft.redo(); }) : edits.redo();
}

std::vector<Unsaved> Work::unsaved() {
  std::vector<Unsaved> list = editor.unsaved_work();
  for (Unsaved& tuning : edits.unsaved_work()) list.push_back(std::move(tuning));
  return list;
}

} // namespace hangtime
