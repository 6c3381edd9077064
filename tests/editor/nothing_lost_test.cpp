// Random strokes, saves, outside edits, undos and ways of leaving: every version of a level stays within reach.
#include "editor/editor.hpp"
#include "formats/disk.hpp"
#include "support/headless_game.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace hangtime::test {
namespace {

using Texts = std::set<std::string>;

/// The editor with no widgets around it.
struct BarePanel final : Panel {
  BarePanel(Context& context, Gameplay& gameplay) : editor(gameplay, context.notices) {}
  [[nodiscard]] bool is_open() const override { return true; }
  void toggle() override {}
  void show_editor() override {}
  void take_log(const Source& /*log*/) override {}
  bool handle(const SDL_Event& /*event*/) override { return false; }
  bool update(double /*seconds*/) override {
    editor.follow_files(true);
    return false;
  }
  void draw() override {}
  [[nodiscard]] double speed() const override { return 0; }
  [[nodiscard]] SDL_Rect free_area() const override { return {0, 0, 640, 360}; }
  void take_queued_input() override {}
  [[nodiscard]] std::vector<Unsaved> unsaved_work() override { return editor.unsaved_work(); }
  void restore(const Json& work) override { editor.restore(work); }

  Editor editor;
};

/// The texts that pressing Undo, or Redo, again and again would show.
Texts steps_of(Draft draft, bool backwards) {
  Texts texts;
  while (backwards ? draft.can_undo() : draft.can_redo()) {
    backwards ? draft.undo() : draft.redo();
    texts.insert(draft.text().text());
  }
  return texts;
}

class User : public HeadlessGame {
public:
  void begin(unsigned seed) {
    random_.seed(seed);
    game.reset();
    std::filesystem::remove_all(folder / "user/rescue");
    buffers_ = {"{\n\"name\": \"one\",\n\"tiles\": [\n\"........\",\n\"........\",\n\"P......G\",\n\"########\"\n]}\n"};
    folder.write("other.json", buffers_.front());
    folder.write("level.json", buffers_.front());
    start_afresh();
  }

  void act() {
    const auto choice = random_() % 20;
    if (choice < 6) paint();
    if (choice >= 6 && choice < 9) save();
    if (choice >= 9 && choice < 12) edit_outside();
    if (choice >= 12 && choice < 15) editor_->act([](Draft& it) { it.undo(); });
    if (choice == 15) editor_->act([](Draft& it) { it.redo(); });
    if (choice == 16) editor_->act([](Draft& it) { it.keep_mine(); });
    if (choice == 17) editor_->act([](Draft& it) { it.take_theirs(); });
    if (choice >= 18) leave();
    frame(0);
    versions_.insert(draft().text().text());
    expect_all_within_reach(draft());
  }

  int rescues = 0;
  int broken_files_replaced = 0;

private:
  [[nodiscard]] const Draft& draft() const { return *editor_->draft(); }
  [[nodiscard]] std::string on_disk() const { return read_bytes(folder / "level.json"); }
  static bool is_broken(const std::string& text) { return text.starts_with("oops"); }

  void expect_all_within_reach(const Draft& from) const {
    Texts within_reach{on_disk(), from.text().text()};
    within_reach.merge(steps_of(from, true));
    within_reach.merge(steps_of(from, false));
    for (const std::string& version : versions_) ASSERT_TRUE(within_reach.contains(version)) << "lost:\n" << version;
  }

  void launch_on(const char* level) {
    launch(folder / level, folder.write("physics.json", "{}"), Screen::playing,
           [&](Context& shared, Gameplay& gameplay) {
             auto panel = std::make_unique<BarePanel>(shared, gameplay);
             editor_ = &panel->editor;
             return panel;
           });
  }

  /// With all work saved, a new session starts from the file alone.
  void start_afresh() {
    if (is_broken(on_disk())) folder.write("level.json", buffers_.front());
    launch_on("level.json");
    ASSERT_EQ(screen(), Screen::playing) << "there is nothing to offer";
    game->open_editor();
    frame(0);
    versions_ = {on_disk()};
  }

  void paint() {
    const Texts undone = steps_of(draft(), false);
    const std::string before = draft().text().text();
    editor_->tile = random_() % 2 == 0 ? Tile::solid : Tile::one_way;
    const auto column = static_cast<double>(random_() % 8);
    editor_->press(Vec2{column + 0.5, random_() % 2 == 0 ? 0.5 : 1.5} * tile_size);
    editor_->release();
    if (draft().text().text() == before) return;
    // Drawing after an undo is the one way to give a version up.
    for (const std::string& text : undone) versions_.erase(text);
    versions_.insert(before);
  }

  /// Whatever the game writes over is a version, whoever wrote it and whether or not it parses.
  template <class Save> void saving(Save save_it) {
    const std::string before = on_disk();
    save_it();
    if (on_disk() == before) return;
    versions_.insert(before);
    buffers_.push_back(on_disk());
    broken_files_replaced += is_broken(before) ? 1 : 0;
  }

  void save() {
    saving([&] { editor_->save(); });
  }

  /// A text editor saves the file as it is or an older buffer, with a new name, a new row or a mistake.
  void edit_outside() {
    std::string text = random_() % 2 == 0 ? on_disk() : buffers_[random_() % buffers_.size()];
    const auto choice = random_() % 4;
    if (choice == 0) text.insert(text.find("one"), std::to_string(random_() % 100));
    if (choice == 1) text[text.find("[\n\"") + 3 + random_() % 8] = '^';
    if (choice == 2) text.insert(0, "oops");
    folder.write("level.json", text);
  }

  void leave() {
    const auto way = random_() % 4;
    if (way == 0) game->interrupt();
    if (way == 1) frame(1); // And then a crash.
    if (way >= 2) game->handle(SDL_Event{.type = SDL_QUIT});
    const bool had_work = draft().is_unsaved();
    if (way >= 2) {
      ASSERT_EQ(game->is_over(), !had_work);
    }
    if (way == 2 && had_work) {
      saving([&] { tap(SDL_SCANCODE_RETURN); });
      ASSERT_EQ(game->is_over(), !draft().is_unsaved());
      if (!game->is_over()) return;
      expect_all_within_reach(draft());
    }
    // In the last way, the computer is shut down with the question still up.
    const bool needs_rescue = draft().is_unsaved();
    game.reset();
    needs_rescue ? come_back() : start_afresh();
  }

  void come_back() {
    ++rescues;
    if (random_() % 3 == 0) edit_outside();
    launch_on(is_broken(on_disk()) || random_() % 2 == 0 ? "other.json" : "level.json");
    ASSERT_EQ(screen(), Screen::question);
    tap(SDL_SCANCODE_RETURN);
    ASSERT_EQ(draft().path(), identity_of(folder / "level.json"));
  }

  std::mt19937 random_;
  Editor* editor_ = nullptr;
  /// What a text editor may still have open.
  std::vector<std::string> buffers_;
  Texts versions_;
};

TEST(NothingLost, EveryVersionIsInTheFileTheUndoHistoryOrTheRescueCopy) {
  User user;
  for (unsigned seed = 0; seed < 20; ++seed) {
    user.begin(seed);
    for (int action = 0; action < 50; ++action) {
      ASSERT_NO_FATAL_FAILURE(user.act()) << "seed " << seed << ", action " << action;
    }
  }
  EXPECT_GT(user.rescues, 10);
  EXPECT_GT(user.broken_files_replaced, 0);
}

} // namespace
} // namespace hangtime::test
