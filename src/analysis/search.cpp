#include "analysis/search.hpp"

#include "analysis/novelty.hpp"
#include "hangtime/math.hpp"
#include "hangtime/step.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <queue>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace hangtime {
namespace {

/// Time already spent counts for this share of the distance still to go.
constexpr double weight_of_time = 0.35;
/// In tiles. They keep a route from twitching.
constexpr float cost_of_turn = 4;
constexpr float cost_of_change = 0.3F;
/// How long a state waits before it is tried again with short moves.
constexpr float wait_for_short_moves = 40;
/// And a near miss, before it is tried again with other timings.
constexpr float wait_for_retiming = 80;
/// How many of the moves that led to a near miss are retimed.
constexpr std::size_t moves_to_retime = 7;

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
  int ticks;

  /// In place of the ticks: try the parent again with short moves, or retime the way to the aim that `parent` names.
  static constexpr int short_moves = 0;
  static constexpr int retiming = -1;

  bool operator<(const Candidate& other) const {
    return std::tuple(priority, parent, buttons.bits(), ticks) >
           std::tuple(other.priority, other.parent, other.buttons.bits(), other.ticks);
  }
};

/// The move that has come nearest to one of the frontier's aims.
struct NearMiss {
  std::uint32_t node = 0;
  Move move;
  bool is_queued = false;
};

/// A `decisive` move is kept however like another it looks.
enum class Kept { if_new, at_edge, decisive };

class Search {
public:
  Search(const Level& level, const Physics& physics, const Heuristic& heuristic, const SearchProblem& problem)
      : level_(level), physics_(physics), heuristic_(heuristic), problem_(problem), novelty_(level, physics),
        tiles_per_second_(std::max(physics.top_speed() / tile_size, 1.0)) {
    if (problem.sweeping != Sweeping::no) frontier_.emplace(level, physics, heuristic);
  }

  SearchResult run() {
    nodes_.push_back({problem_.start, 0, {}});
    done_ = problem_.is_done(problem_.start);
    follow(0, problem_.hint);
    const Outcome outcome = explore();
    SearchResult findings{outcome, route_to(done_ ? nodes_.size() - 1 : nearest_), least_distance_, states_};
    if (frontier_) findings.reached = frontier_->reached();
    for (const Node& node : nodes_) {
      const Vec2 feet = node.state.player.position;
      cover(findings.reached, heuristic_.cell_of(feet), point_box(feet));
    }
    return findings;
  }

private:
  Outcome explore() {
    expand(0, priority_of(problem_.start, 0), false);
    for (std::size_t taken = 1; !done_; ++taken) {
      if (open_.empty()) return Outcome::exhausted;
      if (states_ >= problem_.most_states) return Outcome::out_of_states;
      if (problem_.patience > 0 && states_ > states_at_nearest_ + problem_.patience) return Outcome::stalled;
      if (taken % (frontier_ ? 8 : 256) == 0 && problem_.should_stop()) return Outcome::stopped;
      if (taken % 4096 == 0 && problem_.report) problem_.report(states_, least_distance_);
      const Candidate next = open_.top();
      open_.pop();
      if (next.ticks == Candidate::retiming) {
        retime(next.parent);
      } else if (next.ticks == Candidate::short_moves) {
        expand(next.parent, next.priority, true);
      } else {
        expand(add_node(next.parent, {next.buttons, next.ticks}), next.priority, false);
      }
    }
    return Outcome::found;
  }

  void follow(std::uint32_t node, std::span<const Buttons> rest) {
    while (!rest.empty() && !done_) {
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

  /// Plays the last moves before a near miss again with other timings, and follows those that get further. So a sweep
  /// is exact to the tick at the edge of the player's reach, however coarse it is inside.
  void retime(Frontier::Aim aim) {
    NearMiss& miss = near_misses_[aim];
    miss.is_queued = false;
    if (!frontier_->is_open(aim) || !retimed_.emplace(miss.node, miss.move.buttons.bits()).second) return;
    // Each move, and the node that it starts from. The last may need longer than it did.
    std::vector<Move> moves{{miss.move.buttons, miss.move.ticks + 3 * ticks_in(long_move)}};
    std::vector<std::uint32_t> starts{miss.node};
    for (std::uint32_t node = miss.node; node != 0; node = nodes_[node].parent) {
      if (nodes_[node].move.buttons != moves.front().buttons) {
        if (moves.size() == moves_to_retime) break;
        moves.insert(moves.begin(), {nodes_[node].move.buttons, 0});
        starts.insert(starts.begin(), node);
      }
      moves.front().ticks += nodes_[node].move.ticks;
      starts.front() = nodes_[node].parent;
    }
    for (std::size_t first = 0; first + 1 < moves.size(); ++first) {
      const State& start = nodes_[starts[first]].state;
      for (const Route& route : retimings_of(std::span{moves}.subspan(first), start.player.grounded))
        follow(starts[first], std::span{route}.first(ticks_worth_following(start, route)));
    }
  }

  [[nodiscard]] std::size_t ticks_worth_following(State state, const Route& route) const {
    std::size_t worth = 0;
    for (std::size_t tick = 0; tick < route.size() && !done_; ++tick) {
      step(level_, physics_, state, route[tick]);
      if (problem_.is_done(state)) return tick + 1;
      if (state.player.dead || state.finished) break;
      if (frontier_->is_pushed_by(state)) worth = tick + 1;
    }
    return worth;
  }

  void note_near_misses(const State& state, std::uint32_t node, Move move) {
    for (const Frontier::Aim aim : frontier_->visit(state)) {
      if (!std::exchange(near_misses_[aim], {node, move, true}).is_queued)
        open_.push({priority_of(state, nodes_[node].cost) + wait_for_retiming, aim, {}, Candidate::retiming});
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
    // A sweep tries it after the edge too, where the buttons that are held may have changed.
    if (short_moves ? state.player.grounded : frontier_ && !state.player.has_footing()) try_the_latest_jump(node);
    if (short_moves) return;
    if (state.player.has_footing()) try_waiting(node);
    if (state.player.has_footing()) try_going_on(node);
    if (problem_.sweeping != Sweeping::coarse || state.player.grounded)
      open_.push({priority + wait_for_short_moves, node, {}, Candidate::short_moves});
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
      for (const double way : {tile_size / 4, 2 * tile_size}) try_move(node, {{}, time_for(way)}, Kept::decisive);
    } else if (state.player.velocity.x == 0) {
      try_move(node, {{}, time_for(10 * tile_size)});
    }
  }

  /// From an edge, runs on to the last tick on which a jump still works: the widest gaps need that very one.
  void try_the_latest_jump(std::uint32_t node) {
    State state = nodes_[node].state;
    if (state.held.has(Button::jump) || done_) return;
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
    if (ticks > 0) try_move(add_node(node, {onwards, ticks}), {jumping, ticks_in(whole_jump)}, Kept::decisive);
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
  int try_move(std::uint32_t node, Move move, Kept kept = Kept::if_new) {
    State state = nodes_[node].state;
    int first_stop = 0;
    for (int ticks = 0, until = move.ticks;; until = ticks + ticks_in(long_move)) {
      if (done_ || (problem_.allows && !problem_.allows(state, move.buttons))) return first_stop;
      while (ticks < until) {
        const bool was_grounded = state.player.grounded;
        const Events events = step(level_, physics_, state, move.buttons);
        ++ticks;
        done_ = problem_.is_done(state);
        if (done_) nodes_.push_back({state, node, {move.buttons, ticks}});
        if (done_) return ticks;
        if (state.player.dead || state.finished) return first_stop;
        if (frontier_) note_near_misses(state, node, {move.buttons, ticks});
        if (ticks > 1 && was_grounded && !state.player.grounded && events.empty()) {
          if (first_stop != 0) return first_stop;
          return try_move(node, {move.buttons, ticks - 1}, Kept::at_edge);
        }
        if (ticks > 1 && !events.empty()) break;
      }
      if (first_stop == 0) first_stop = ticks;
      if (offer(state, node, {move.buttons, ticks}, kept) || kept == Kept::at_edge || !carries_on(state, ticks))
        return first_stop;
    }
  }

  /// Returns whether the state was new enough to keep.
  bool offer(const State& state, std::uint32_t node, Move move, Kept kept) {
    const std::size_t cell = heuristic_.cell_of(state.player.position);
    const double fineness = problem_.sweeping == Sweeping::fine ? 1.6 : 1;
    std::optional<float> wait =
        frontier_ ? novelty_.admit_to_sweep(state, cell, fineness, kept == Kept::at_edge) : novelty_.admit(state, cell);
    // In a sweep that would never end.
    if (kept == Kept::decisive && !frontier_)
      wait = std::min(wait.value_or(wait_for_short_moves), wait_for_short_moves);
    if (!wait) return false;
    ++states_;
    open_.push({priority_of(state, cost_after(node, move)) + *wait, node, move.buttons, move.ticks});
    return true;
  }

  /// Two states that look alike to a coarse sweep may land far apart, or meet a mover at different times. So it drops
  /// no move in mid-air or near a mover, but holds the same buttons until they lead somewhere new.
  bool carries_on(const State& state, int ticks) {
    return problem_.sweeping == Sweeping::coarse && ticks <= ticks_in(whole_jump) &&
           (!state.player.grounded || novelty_.slowest_speed_near(state)) && novelty_.is_first_to_pass(state);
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
  /// Only a sweep has these three.
  std::optional<Frontier> frontier_;
  std::unordered_map<Frontier::Aim, NearMiss> near_misses_;
  std::set<std::pair<std::uint32_t, std::uint32_t>> retimed_;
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
