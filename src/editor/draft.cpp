#include "editor/draft.hpp"

#include "formats/disk.hpp"
#include "formats/json_edits.hpp"
#include "importers/import.hpp"

#include <utility>

namespace hangtime {
namespace {

Source read_own_format(const std::filesystem::path& path) {
  if (is_pipe_or_device(path)) throw FileError(utf8_of(path), "this level is not in a file, so it cannot be edited");
  Source source = Source::read(path);
  if (is_xml(source) || looks_like_map(JsonDocument{source}.root())) {
    throw FileError(utf8_of(path), "this map belongs to Tiled or LDtk. Edit it there: the game takes up each save. The "
                                   "Map tab corrects what things mean.");
  }
  return source;
}

} // namespace

Draft::Draft(std::filesystem::path path, LevelChoice choice)
    : path_(std::move(path)), choice_(std::move(choice)),
      saved_(read_own_format(path_)), now_{LevelText{saved_.text()}}, level_(read(saved_.text())) {}

SharedLevel Draft::read(const std::string& text) const { return open_level(as_source(utf8_of(path_), text), choice_); }

SharedLevel Draft::try_to_read(const std::string& text) const {
  try {
    return read(text);
  } catch (const FileError&) {
    return nullptr;
  }
}

void Draft::change(const std::function<void(LevelText&)>& make) {
  LevelText next{now_.text.text()};
  make(next);
  if (next.text() == now_.text.text()) return;
  level_ = read(next.text());
  if (!std::exchange(in_stroke_, true)) remember(now_);
  now_.origin = now_.origin + next.moved();
  now_.text = std::move(next);
}

void Draft::remember(Version version) {
  constexpr std::size_t most_bytes = 256'000'000;
  while (undo_.size() * version.text.text().size() > most_bytes) undo_.pop_front();
  undo_.push_back(std::move(version));
  redo_.clear();
}

void Draft::take_step(std::deque<Version>& from, std::deque<Version>& to) {
  end_stroke();
  if (from.empty()) return;
  Version version = std::move(from.back());
  from.pop_back();
  level_ = read(version.text.text());
  to.push_back(std::exchange(now_, std::move(version)));
}

void Draft::follow_file() {
  std::error_code error;
  theirs_.reset();
  if (!std::filesystem::exists(path_, error)) return; // Saving brings it back.
  Source file = Source::read(path_);
  if (file.text() != saved_.text()) {
    const auto both = merged(saved_.text(), now_.text.text(), file.text());
    SharedLevel level = both ? try_to_read(*both) : nullptr;
    if (!level) {
      theirs_ = std::move(file);
      return;
    }
    level_ = std::move(level);
    now_.text = LevelText{*both};
    // Undoing a stroke must not undo the outside edit, so the history ends where it cannot take that in.
    for (std::deque<Version>* history : {&undo_, &redo_}) {
      for (auto version = history->rbegin(); version != history->rend(); ++version) {
        const auto rebased = merged(saved_.text(), version->text.text(), file.text());
        if (!rebased) {
          history->erase(history->begin(), version.base());
          break;
        }
        version->text = LevelText{*rebased};
      }
    }
  }
  saved_ = std::move(file);
}

void Draft::keep_mine() {
  if (!theirs_) return;
  if (try_to_read(theirs_->text())) remember({LevelText{theirs_->text()}, now_.origin});
  saved_ = *std::exchange(theirs_, std::nullopt);
}

void Draft::take_theirs() {
  if (!theirs_) return;
  level_ = read(theirs_->text());
  remember(now_);
  now_.text = LevelText{theirs_->text()};
  saved_ = *std::exchange(theirs_, std::nullopt);
}

void Draft::save() {
  end_stroke();
  follow_file();
  if (theirs_) throw FileError(utf8_of(path_), "the file was changed too. Choose which to keep, in the Edit tab.");
  std::string bytes = saved_.encoded(now_.text.text());
  write_atomically(path_, bytes);
  saved_ = Source{utf8_of(path_), std::move(bytes)};
  now_.text = LevelText{saved_.text()};
}

} // namespace hangtime
