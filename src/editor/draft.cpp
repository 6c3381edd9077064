#include "editor/draft.hpp"

#include "editor/line_edit.hpp"
#include "formats/disk.hpp"
#include "formats/json_edits.hpp"
#include "importers/import.hpp"

#include <fmt/format.h>

#include <algorithm>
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

Draft::Draft(const Json& rescued)
    : path_(path_from(rescued["level"].string())),
      saved_(utf8_of(path_), with_edit(rescued["text"].string(), read_line_edit(rescued["file"]))),
      now_{LevelText{std::string{rescued["text"].string()}}} {
  show(now_);
  for (const auto& [key, history] : {std::pair{"undo", &undo_}, std::pair{"redo", &redo_}}) {
    std::string text = now_.text.text();
    for (const Json step : rescued[key]) {
      text = with_edit(text, read_line_edit(step));
      history->push_front({LevelText{text}});
      if (!level_) level_ = try_to_read(text);
    }
  }
  if (!level_) level_ = read(saved_.text());
}

/// Each step is an edit of the one before, and the far steps are left out: this is written every second, and in a page
/// it goes to a storage of 5 MB.
std::string Draft::as_json() const {
  const auto steps_of = [&](const std::deque<Version>& history) {
    constexpr std::size_t most_written = 200'000;
    constexpr std::size_t most_compared = 8'000'000;
    std::string steps;
    const std::string* before = &now_.text.text();
    std::size_t compared = 0;
    for (auto step = history.rbegin();
         step != history.rend() && steps.size() < most_written && compared < most_compared; ++step) {
      steps += (steps.empty() ? "" : ",\n") + line_edit_json(edit_between(*before, step->text.text()));
      before = &step->text.text();
      compared += before->size();
    }
    return steps;
  };
  return fmt::format("\"level\": {},\n\"text\": {},\n\"file\": {},\n\"undo\": [{}],\n\"redo\": [{}]",
                     json_string(utf8_of(path_)), json_string(now_.text.text()),
                     line_edit_json(edit_between(now_.text.text(), saved_.text())), steps_of(undo_), steps_of(redo_));
}

SharedLevel Draft::read(const std::string& text) const {
  SharedLevel level = open_level(as_source(utf8_of(path_), text), choice_);
  if (level->map) throw FileError(utf8_of(path_), "this is a map from Tiled or LDtk");
  return level;
}

SharedLevel Draft::try_to_read(const std::string& text) const {
  try {
    return read(text);
  } catch (const FileError&) {
    return nullptr;
  }
}

void Draft::show(Version version) {
  now_ = std::move(version);
  ++revision_;
  try {
    level_ = read(now_.text.text());
    error_.clear();
  } catch (const FileError& why) {
    Problem problem = why.problems().back();
    problem.file = utf8_of(path_.filename());
    error_ = problem.text();
  }
}

void Draft::change(const std::function<void(LevelText&)>& make) {
  if (!error_.empty())
    throw FileError(utf8_of(path_), "this version of the level has an error, so it cannot be changed");
  LevelText next{now_.text.text()};
  make(next);
  if (next.text() == now_.text.text()) return;
  level_ = read(next.text());
  if (!std::exchange(in_stroke_, true)) remember(now_);
  redo_.clear();
  now_.origin = now_.origin + next.moved();
  now_.text = std::move(next);
  ++revision_;
}

void Draft::cancel_stroke() {
  if (!in_stroke_) return;
  undo();
  redo_.pop_back();
}

void Draft::remember(Version version) {
  constexpr std::size_t most_bytes = 256'000'000;
  while (undo_.size() * version.text.text().size() > most_bytes) undo_.pop_front();
  undo_.push_back(std::move(version));
}

void Draft::take_step(std::deque<Version>& from, std::deque<Version>& to) {
  end_stroke();
  if (from.empty()) return;
  to.push_back(now_);
  show(std::move(from.back()));
  from.pop_back();
}

/// The file's old text is mostly in the history already. After an undo it is not, or only where a stroke would drop it.
void Draft::replace_saved(Source file) {
  end_stroke();
  const auto is_saved = [&](const Version& version) { return version.text.text() == saved_.text(); };
  if (!is_saved(now_) && std::none_of(undo_.rbegin(), undo_.rend(), is_saved))
    remember({LevelText{saved_.text()}, saved_origin_});
  saved_ = std::move(file);
  ++revision_;
}

bool Draft::follow_file() {
  std::error_code error;
  theirs_.reset();
  if (!std::filesystem::exists(path_, error)) return false; // Saving brings it back.
  Source file = Source::read(path_);
  if (file.text() == saved_.text()) {
    saved_ = std::move(file); // Its encoding may be new.
    return false;
  }
  const std::optional<std::string> both = merged(saved_.text(), now_.text.text(), file.text());
  const bool is_new = both != now_.text.text();
  if (is_new && !(both && try_to_read(*both))) {
    theirs_ = std::move(file);
    return false;
  }
  replace_saved(std::move(file));
  if (!is_new) return false;
  remember(now_);
  show({LevelText{*both}, now_.origin});
  return true;
}

void Draft::keep_mine() {
  if (!theirs_) return;
  replace_saved(*std::exchange(theirs_, std::nullopt));
  remember({LevelText{saved_.text()}, saved_origin_});
}

void Draft::take_theirs() {
  if (!theirs_) return;
  replace_saved(*std::exchange(theirs_, std::nullopt));
  remember(now_);
  show({LevelText{saved_.text()}, saved_origin_});
}

void Draft::save() {
  end_stroke();
  follow_file();
  if (theirs_) throw FileError(utf8_of(path_), "the file was changed too. Choose which to keep, in the Edit tab.");
  std::string bytes = saved_.encoded(now_.text.text());
  std::error_code error;
  std::filesystem::create_directories(path_.parent_path(), error); // Rescued work may have lost its folder.
  write_atomically(path_, bytes);
  replace_saved({utf8_of(path_), std::move(bytes)});
  saved_origin_ = now_.origin;
  now_.text = LevelText{saved_.text()};
}

} // namespace hangtime
