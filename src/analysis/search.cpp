#include "analysis/search.hpp"

#include "analysis/novelty.hpp"
#include "hangtime/step.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <queue>
#include <tuple>

namespace hangtime {
namespace {

/// Time already spent counts for this share of the distance still to go.
constexpr double weight_of_time = 0.35;
/// In tiles. They keep a route from twitching.
constexpr float cost_of_turn = 4;
constexpr float cost_of_change = 0.3F;
/// How long a state waits before it is tried again with short moves.
constexpr float wait_for_short_moves = 40;

struct Move {
  Buttons buttons;
  int ticks = 0;
};

struct Node {
  State state;
  std::uint32_t parent;
  Move move;
  /// Of the way here, in tiles.
  float cost = 0;
};

/// Most are never taken up, so a candidate holds the way to its state and not the state.
struct Candidate {
  float priority;
  std::uint32_t parent;
  Buttons buttons;
  /// 0 stands for trying the parent again, with short moves.
  int ticks;

  bool operator<(const Candidate& other) const {
    return std::tuple(priority, parent, buttons.bits(), ticks) >
           std::tuple(other.priority, other.parent, other.buttons.bits(), other.ticks);
  }
};

class Search {
public:
  Search(const Level& level, const Physics& physics, const Heuristic& heuristic, const SearchProblem& problem)
      : level_(level), physics_(physics), heuristic_(heuristic), problem_(problem), novelty_(level, physics),
        tiles_per_second_(std::max(physics.top_speed() / tile_size, 1.0)) {}

  SearchResult run() {
    nodes_.push_back({problem_.start, 0, {}});
    done_ = problem_.is_done(problem_.start);
    follow_hint();
    const Outcome outcome = explore();
    SearchResult findings{outcome, route_to(done_ ? nodes_.size() - 1 : nearest_), least_distance_, states_, {}};
    for (const Node& node : nodes_) findings.reached.push_back(heuristic_.cell_of(node.state.player.position));
    std::sort(findings.reached.begin(), findings.reached.end());
    findings.reached.erase(std::unique(findings.reached.begin(), findings.reached.end()), findings.reached.end());
    return findings;
  }

private:
  Outcome explore() {
    expand(0, priority_of(problem_.start, 0), false);
    for (std::size_t taken = 1; !done_; ++taken) {
      if (open_.empty()) return Outcome::exhausted;
      if (states_ >= problem_.most_states) return Outcome::out_of_states;
      if (problem_.patience > 0 && states_ > states_at_nearest_ + problem_.patience) return Outcome::stalled;
      if (taken % 256 == 0 && problem_.should_stop()) return Outcome::stopped;
      if (taken % 4096 == 0 && problem_.report) problem_.report(states_, least_distance_);
      const Candidate next = open_.top();
      open_.pop();
      if (next.ticks == 0) {
        expand(next.parent, next.priority, true);
      } else {
        expand(add_node(next.parent, {next.buttons, next.ticks}), next.priority, false);
      }
    }
    return Outcome::found;
  }

  void follow_hint() {
    std::uint32_t node = 0;
    for (std::span<const Buttons> rest = problem_.hint; !rest.empty() && !done_;) {
      Move move{rest.front(), 1};
      while (move.ticks < std::min<std::ptrdiff_t>(ticks_in(long_move), std::ssize(rest)) &&
             rest[move.ticks] == move.buttons)
        ++move.ticks;
      const int played = try_move(node, move);
      if (played == 0 || done_) return;
      node = add_node(node, {move.buttons, played});
      rest = rest.subspan(played);
    }
  }

  std::uint32_t add_node(std::uint32_t parent, Move move) {
    State state = nodes_[parent].state;
    for (int tick = 0; tick < move.ticks; ++tick) step(level_, physics_, state, move.buttons);
    nodes_.push_back({state, parent, move, cost_after(parent, move)});
    const float distance = heuristic_.distance(state.player.position);
    if (distance < least_distance_ && state.player.has_footing()) {
      if (distance < least_distance_ - 0.25F) states_at_nearest_ = states_;
      least_distance_ = distance;
      nearest_ = nodes_.size() - 1;
    }
    return static_cast<std::uint32_t>(nodes_.size() - 1);
  }

  void expand(std::uint32_t node, float priority, bool short_moves) {
    const State& state = nodes_[node].state;
    const int ticks = ticks_in(short_moves ? short_move : long_move);
    find_useful_buttons(state);
    // With short moves, also hold a jump that does nothing yet: it may by the time they end.
    if (short_moves && useful_.size() == 1) useful_.push_back({Button::jump});
    const bool run_matters =
        physics_.top_speed() > physics_.tuning().run_max_speed &&
        (makes_a_difference(state, Button::right, Button::run) || makes_a_difference(state, Button::left, Button::run));
    const auto try_buttons = [&](Buttons buttons) {
      try_move(node, {buttons, ticks});
      // A whole jump in one move, so that a good take-off is not mistaken for a near miss in mid-air.
      const bool takes_off = state.player.grounded && buttons.without(state.held).has(Button::jump);
      if (takes_off && !short_moves) try_move(node, {buttons, ticks_in(whole_jump)});
    };
    for (const Buttons extra : useful_) {
      for (Buttons buttons : {Buttons{Button::right}, Buttons{Button::left}, Buttons{}}) {
        buttons.add(extra);
        try_buttons(buttons);
        if (!run_matters) continue;
        buttons.add(Button::run);
        try_buttons(buttons);
      }
    }
    if (short_moves) return try_the_latest_jump(node);
    if (state.player.has_footing()) try_waiting(node);
    if (state.player.has_footing()) try_going_on(node);
    open_.push({priority + wait_for_short_moves, node, {}, 0});
  }

  void try_going_on(std::uint32_t node) {
    const Node& now = nodes_[node];
    const Player& player = now.state.player;
    // Up a ladder or against a wind, one move gets too little way to look like anything new.
    const Vec2 way = player.position - nodes_[now.parent].state.player.position;
    const double pace = std::max(std::abs(way.x), std::abs(way.y)) / std::max(now.move.ticks, 1);
    if (pace > 0 && pace * ticks_in(long_move) < tile_size * 0.6)
      try_move(node, {now.move.buttons, ticks_in(waiting_move)});
    // A hop gets ahead at first, but a run may be gathering the speed for what comes next.
    if (player.grounded && !player.dashing && player.slope * player.velocity.x > 0)
      try_move(node, {{player.velocity.x > 0 ? Button::right : Button::left}, ticks_in(whole_jump)});
  }

  /// A slow mover looks the same after a short wait, and a ferry may be far off, so also wait until it has gone some
  /// way.
  void try_waiting(std::uint32_t node) {
    const std::optional<double> speed = novelty_.slowest_speed_near(nodes_[node].state);
    if (!speed) return;
    try_move(node, {{}, ticks_in(waiting_move)});
    const State& state = nodes_[node].state;
    if (!novelty_.is_first_to_wait(state, heuristic_.cell_of(state.player.position))) return;
    const auto time_for = [&](double way) { return ticks_in(std::clamp(way / *speed, waiting_move, longest_wait)); };
    if (*speed < tile_size) {
      for (const double way : {tile_size / 4, 2 * tile_size}) try_move(node, {{}, time_for(way)}, true);
    } else if (state.player.velocity.x == 0) {
      try_move(node, {{}, time_for(10 * tile_size)});
    }
  }

  /// From an edge, runs on to the last tick on which a jump still works: the widest gaps need that very one.
  void try_the_latest_jump(std::uint32_t node) {
    State state = nodes_[node].state;
    if (!state.player.grounded || state.held.has(Button::jump) || done_) return;
    const Buttons onwards = state.held;
    Buttons jumping = onwards;
    jumping.add(Button::jump);
    int ticks = 0;
    for (; ticks < ticks_in(waiting_move); ++ticks) {
      if (problem_.allows && !problem_.allows(state, onwards)) return;
      step(level_, physics_, state, onwards);
      State trial = state;
      if (state.player.grounded || problem_.is_done(state)) return;
      const Events events = step(level_, physics_, trial, jumping);
      if (!events.has(Event::jump) || events.has(Event::air_jump)) break;
    }
    if (ticks > 0) try_move(add_node(node, {onwards, ticks}), {jumping, ticks_in(whole_jump)}, true);
  }

  [[nodiscard]] bool makes_a_difference(const State& state, Button held, Button added) const {
    State with = state;
    State without = state;
    step(level_, physics_, with, {held, added});
    step(level_, physics_, without, {held});
    return with.player != without.player;
  }

  /// Tries each mix of the buttons other than left and right for one tick, and keeps those that
  /// do something of their own. So the search needs no rule for when a jump or a ladder works.
  void find_useful_buttons(const State& state) {
    useful_.clear();
    outcomes_.clear();
    const auto consider = [&](Buttons buttons) {
      State after = state;
      step(level_, physics_, after, buttons);
      const std::tuple outcome{after.player.position, after.player.velocity, after.player.mode()};
      if (std::find(outcomes_.begin(), outcomes_.end(), outcome) != outcomes_.end()) return false;
      outcomes_.push_back(outcome);
      useful_.push_back(buttons);
      return true;
    };
    consider({});
    const bool jump_matters = consider({Button::jump});
    const bool dash_matters = consider({Button::dash});
    for (const Button vertical : {Button::up, Button::down}) {
      consider({vertical});
      if (jump_matters) consider({vertical, Button::jump});
      if (dash_matters) consider({vertical, Button::dash});
    }
  }

  /// Returns how many ticks the move lasted; 0 if it leads nowhere. It ends early when something
  /// happens, and on the last tick before an edge, because those are the moments to decide anew.
  /// A `decisive` one is kept however like another it looks.
  int try_move(std::uint32_t node, Move move, bool decisive = false) {
    State state = nodes_[node].state;
    if (done_ || (problem_.allows && !problem_.allows(state, move.buttons))) return 0;
    int ticks = 0;
    while (ticks < move.ticks) {
      const bool was_grounded = state.player.grounded;
      const Events events = step(level_, physics_, state, move.buttons);
      ++ticks;
      done_ = problem_.is_done(state);
      if (done_) nodes_.push_back({state, node, {move.buttons, ticks}});
      if (done_) return ticks;
      if (state.player.dead || state.finished) return 0;
      if (ticks > 1 && was_grounded && !state.player.grounded && events.empty())
        return try_move(node, {move.buttons, ticks - 1});
      if (ticks > 1 && !events.empty()) break;
    }
    const std::optional<float> wait = novelty_.admit(state, heuristic_.cell_of(state.player.position));
    if (wait || decisive) {
      ++states_;
      const float cost = cost_after(node, {move.buttons, ticks});
      const float delay = decisive ? std::min(wait.value_or(wait_for_short_moves), wait_for_short_moves) : *wait;
      open_.push({priority_of(state, cost) + delay, node, move.buttons, ticks});
    }
    return ticks;
  }

  [[nodiscard]] float cost_after(std::uint32_t node, Move move) const {
    const Node& from = nodes_[node];
    const Buttons pressed = move.buttons.without(from.state.held);
    const bool turns = pressed.has(from.state.player.facing > 0 ? Button::left : Button::right);
    double seconds = move.ticks * physics_.dt();
    if (move.buttons.empty()) seconds = std::min(seconds, 2 * waiting_move); // Patience is cheap.
    return from.cost + static_cast<float>(seconds * tiles_per_second_ * weight_of_time) + (turns ? cost_of_turn : 0) +
           (move.buttons != from.state.held ? cost_of_change : 0);
  }

  [[nodiscard]] float priority_of(const State& state, float cost) const {
    return std::min(heuristic_.distance(state.player.position), 1e7F) + cost;
  }

  [[nodiscard]] Route route_to(std::size_t node) const {
    Route route;
    for (; node != 0; node = nodes_[node].parent)
      route.insert(route.end(), nodes_[node].move.ticks, nodes_[node].move.buttons);
    std::reverse(route.begin(), route.end());
    return route;
  }

  [[nodiscard]] int ticks_in(double seconds) const {
    return std::max(static_cast<int>(std::lround(seconds / physics_.dt())), 1);
  }

  static constexpr double long_move = 1.0 / 12;
  static constexpr double short_move = 1.0 / 40;
  static constexpr double waiting_move = 0.5;
  static constexpr double longest_wait = 60;
  static constexpr double whole_jump = 4;

  const Level& level_;
  const Physics& physics_;
  const Heuristic& heuristic_;
  const SearchProblem& problem_;
  Novelty novelty_;
  double tiles_per_second_;
  std::deque<Node> nodes_;
  std::priority_queue<Candidate> open_;
  std::vector<Buttons> useful_;
  std::vector<std::tuple<Vec2, Vec2, std::uint32_t>> outcomes_;
  std::size_t states_ = 0;
  std::size_t nearest_ = 0;
  std::size_t states_at_nearest_ = 0;
  float least_distance_ = Heuristic::no_way;
  /// Once true, the last node is at the target.
  bool done_ = false;
};

} // namespace

SearchResult search(const Level& level, const Physics& physics, const Heuristic& heuristic,
                    const SearchProblem& problem) {
  return Search{level, physics, heuristic, problem}.run();
}

} // namespace hangtime
