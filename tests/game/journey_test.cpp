#include "formats/disk.hpp"
#include "support/headless_game.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

namespace hangtime::test {
namespace {

struct Journey : testing::Test, HeadlessGame {
  /// A level for each small letter, and a dial room for each capital. Running right wins either.
  void begin(const std::string& stops, const std::string& more = "") {
    std::string list;
    for (const char stop : stops) {
      const std::string dials = R"("physics": {"jump.height": 90},
                                   "dials": [{"key": "jump.height", "label": "Jump", "notches": [60, 90, 120]}],)";
      folder.write(fmt::format("mine/{}.json", stop), level_json({"P..G", "####"}, stop < 'a' ? dials : ""));
      list += fmt::format(R"("{}.json", )", stop);
    }
    folder.write("mine/game.json", fmt::format(R"({{"levels": [{}]{}}})", list, more));
    start_game(folder / "mine");
  }
  void begin_ours() {
    std::filesystem::copy(project_file("assets/levels"), folder / "assets/levels");
    std::filesystem::copy(project_file("assets/game.json"), catalogue.game_file());
    start_at_title();
  }
  /// As the page does it.
  void use_a_phone(SDL_Point size) {
    SDL_SetWindowSize(context->window.handle(), size.x, size.y);
    context->window.small_view = SDL_Point{280, 250};
    game->handle(touch_button_event(Action::jump, false));
    frame(0);
  }
  void take(const std::string& label) {
    for (int tries = 0; tries < 9 && selected() != label; ++tries) tap(SDL_SCANCODE_DOWN);
    ASSERT_EQ(selected(), label);
    tap(SDL_SCANCODE_RETURN);
    frame(0);
  }
  /// Waits for the hop on the map, and gives the name of what is then played.
  std::string arrival() {
    for (int tenths = 0; tenths < 25 && screen() == Screen::levels; ++tenths) frame(0.1);
    game->draw();
    return screen() == Screen::playing ? playthrough().file()->name : "nothing";
  }
  void win() {
    for (int ticks = 0; ticks < 1000 && screen() == Screen::playing; ++ticks) tick({Button::right});
    tick({});
    ASSERT_EQ(screen(), Screen::results);
  }
  std::string win_and_go_on() {
    win();
    take("Go on");
    return arrival();
  }
  std::string skip() {
    tap(SDL_SCANCODE_ESCAPE);
    take("Skip this room");
    return arrival();
  }
  std::string continued_another_day() {
    start_game(folder / "mine");
    take("Continue");
    return arrival();
  }

  [[nodiscard]] const MapScreen& map() const { return game->screens().map(); }
  [[nodiscard]] std::string selected() const { return game->screens().selected().label; }
  [[nodiscard]] SDL_Rect art_screen() const { return context->in_art_pixels(context->canvas.area()); }
  [[nodiscard]] SDL_Point middle_of(std::size_t item) const {
    const SDL_Rect target = map().target_of(item);
    return {target.x + target.w / 2, target.y + target.h / 2};
  }
  /// `at` is in pixels of the art.
  void pointer(Uint32 type, SDL_Point at, Uint32 device) {
    int width = 0;
    SDL_GetWindowSize(context->window.handle(), &width, nullptr);
    const SDL_Point in_window{at.x * width / art_screen().w, at.y * width / art_screen().w};
    SDL_Event event{};
    event.type = type;
    if (type == SDL_MOUSEMOTION) {
      event.motion.which = device;
      event.motion.x = in_window.x;
      event.motion.y = in_window.y;
      event.motion.yrel = 1;
    } else {
      event.button.button = SDL_BUTTON_LEFT;
      event.button.x = in_window.x;
      event.button.y = in_window.y;
    }
    game->handle(event);
  }
  void click(SDL_Point at, Uint32 device) {
    for (const Uint32 type : {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) pointer(type, at, device);
    for (int tenths = 0; tenths < 10; ++tenths) frame(0.1);
  }
};

TEST_F(Journey, MeetsEachDialRoomInItsPlaceAndTheLastAfterTheEnding) {
  begin("aXbY");
  take("Play");
  EXPECT_EQ(win_and_go_on(), "X");
  EXPECT_EQ(win_and_go_on(), "b");
  win_and_go_on();
  ASSERT_EQ(screen(), Screen::ending);
  take("One more room");
  EXPECT_EQ(arrival(), "Y");
  EXPECT_EQ(win_and_go_on(), "nothing");
  EXPECT_EQ(screen(), Screen::levels);
}

TEST_F(Journey, ASkippedRoomIsNotWonAndComesAgainButAWonOneDoesNot) {
  begin("aXYb");
  take("Play");
  win_and_go_on();
  EXPECT_EQ(skip(), "Y");
  EXPECT_EQ(win_and_go_on(), "b");
  game->open(folder / "mine/a.json");
  EXPECT_EQ(win_and_go_on(), "X");
  EXPECT_EQ(skip(), "b");
  game->screens().show(Screen::levels);
  EXPECT_FALSE(map().stops()[1].is_finished());
  EXPECT_TRUE(map().stops()[2].is_finished());
}

TEST_F(Journey, ContinueOffersEachRoomOnceEvenIfItIsEdited) {
  begin("aXYb");
  take("Play");
  win();
  EXPECT_EQ(continued_another_day(), "X");
  EXPECT_EQ(continued_another_day(), "Y");
  std::string edited = read_bytes(folder / "mine/X.json");
  folder.write("mine/X.json", edited.replace(edited.find("P..G"), 4, "P.G."));
  EXPECT_EQ(continued_another_day(), "b");
  game->screens().show(Screen::levels);
  EXPECT_FALSE(map().stops()[1].is_finished());
}

TEST_F(Journey, APlayerFromBeforeTheRoomsGoesOnWhereTheyWere) {
  begin("abc");
  take("Play");
  win_and_go_on();
  win();
  begin("aXbc");
  EXPECT_EQ(continued_another_day(), "c");
}

TEST_F(Journey, AGameOfNothingButDialRoomsEndsAfterItsLast) {
  begin("XY");
  take("Play");
  EXPECT_EQ(win_and_go_on(), "Y");
  skip();
  EXPECT_EQ(screen(), Screen::ending);
}

TEST_F(Journey, ADirectionStopsThePlayerFromGoingIn) {
  begin("aXb");
  take("Play");
  win();
  take("Go on");
  tap(SDL_SCANCODE_RIGHT);
  EXPECT_EQ(arrival(), "nothing");
  take("02  b");
  EXPECT_EQ(arrival(), "b");
}

TEST_F(Journey, ABrokenLevelAndALockedOneAreOnTheMapAndDoNotOpen) {
  folder.write("mine/z.json", level_json({"PG", "##"}));
  begin("ab", R"(, "bonus": [{"file": "z.json", "gems": 3}])");
  folder.write("mine/b.json", "{");
  take("Levels");
  for (const auto& [mark, hint] : {std::pair{Stop::Mark::broken, "b.json"}, {Stop::Mark::locked, "3 gems"}}) {
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_RETURN);
    ASSERT_EQ(screen(), Screen::levels);
    EXPECT_EQ(map().stops()[map().selected()].mark, mark);
    EXPECT_THAT(game->screens().selected().hint, testing::HasSubstr(hint));
    game->draw();
  }
}

TEST_F(Journey, AnIslandIsChosenByNameAndIsWrittenBack) {
  begin("a", R"(, "extras": [{"file": "b.json", "island": "tower"}])");
  const GameFile file = read_game(folder / "mine");
  EXPECT_THAT(game_text(file), testing::HasSubstr(R"({"file": "b.json", "island": "tower"})"));
  folder.write("mine/game.json", R"({"levels": [{"file": "a.json", "island": "towr"}]})");
  EXPECT_THAT([&] { read_game(folder / "mine"); }, testing::ThrowsMessage<FileError>(testing::AllOf(
                                                       testing::HasSubstr(":1:42"), testing::HasSubstr("tower"))));
}

TEST_F(Journey, OursIsWholeOnOneScreenAndAClickPlaysAStop) {
  begin_ours();
  take("Levels");
  EXPECT_EQ(map().stops()[1].kind, Stop::Kind::dial_room);
  for (std::size_t stop = 0; stop < map().stops().size(); ++stop) {
    pointer(SDL_MOUSEMOTION, middle_of(stop), 0);
    EXPECT_EQ(map().selected(), stop);
    EXPECT_GE(map().target_of(stop).y, 0);
  }
  click(middle_of(0), 0);
  EXPECT_EQ(arrival(), "First Hops");
}

TEST_F(Journey, OnAPhoneEachStopFitsAFingerAndIsTappedTwice) {
  begin_ours();
  for (const SDL_Point size : {SDL_Point{390, 424}, {844, 340}}) {
    game->screens().show(Screen::title);
    use_a_phone(size);
    game->screens().show(Screen::levels);
    const std::size_t from = map().selected();
    for (std::size_t stop = from; stop < map().stops().size(); ++stop) {
      EXPECT_GE(std::min(map().target_of(stop).w, map().target_of(stop).h), 30);
      // A finger drags a stop into view.
      for (int drags = 0; drags < 3 && middle_of(stop).y < 40; ++drags) {
        pointer(SDL_MOUSEBUTTONDOWN, {140, 100}, SDL_TOUCH_MOUSEID);
        pointer(SDL_MOUSEMOTION, {140, 160}, SDL_TOUCH_MOUSEID);
        const std::size_t before_release = map().selected();
        pointer(SDL_MOUSEBUTTONUP, {140, 160}, SDL_TOUCH_MOUSEID);
        ASSERT_EQ(map().selected(), before_release) << "a drag only scrolls";
      }
      if (stop > from) click(middle_of(stop), SDL_TOUCH_MOUSEID);
      ASSERT_EQ(screen(), Screen::levels);
      ASSERT_EQ(map().selected(), stop);
    }
    click(middle_of(map().selected()), SDL_TOUCH_MOUSEID);
    EXPECT_EQ(arrival(), "Playground");
    game->screens().show(Screen::pause);
    game->screens().show(Screen::levels);
    click(middle_of(map().stops().size()), SDL_TOUCH_MOUSEID);
    EXPECT_EQ(screen(), Screen::pause) << "Back";
    game->screens().show(Screen::playing);
  }
}

TEST(MapLayout, KeepsStopsApartAndWithinReachOfTheKeys) {
  for (const int count : {1, 2, 7, 29, 1000}) {
    for (const int width : {250, 268, 430, 548, 576, 1100}) {
      std::vector<Stop> stops(count);
      for (int index = 0; index < count; ++index) {
        stops[index].kind =
            index > count * 0.9 ? Stop::Kind::islet : static_cast<Stop::Kind>(scatter(index, width) % 2);
        if (stops[index].kind == Stop::Kind::level) stops[index].island = 0;
      }
      const MapLayout layout = lay_out_map(stops, {width + 20, 300}, {10, 40, width, 200});
      ASSERT_EQ(layout.places.size(), stops.size());
      std::set<std::size_t> reached{0};
      for (std::size_t index = 0; index < stops.size(); ++index) {
        const auto [feet, row] = layout.places[index];
        ASSERT_TRUE(reached.contains(index));
        for (const Action way : {Action::left, Action::right}) reached.insert(layout.neighbour(index, way));
        EXPECT_TRUE(row == 0 || layout.places[layout.neighbour(index, Action::down)].row == row - 1);
        EXPECT_GE(std::min(feet.x - 10, width + 10 - feet.x), stops[index].width() / 2 - 1);
        EXPECT_GE(std::min(feet.y, layout.height - feet.y), 24);
        if (index == 0 || layout.places[index - 1].row != row) continue;
        EXPECT_GE(std::abs(feet.x - layout.places[index - 1].feet.x),
                  (stops[index].width() + stops[index - 1].width()) / 2 - 1);
      }
    }
  }
}

} // namespace
} // namespace hangtime::test
