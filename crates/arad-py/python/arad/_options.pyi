# Made by write_options.py from the registry's declarations. Change those, and not this.
# fmt: off
# ruff: noqa: E501
from collections.abc import Callable, Iterable
from typing import Any, Literal, TypedDict

from ._keywords import Guide, Path, Searcher, Words

class _Problem(TypedDict, total=False):
    as_: Literal['text', 'table', 'dot', 'map', 'tree', 'maze', 'grid', 'matrix', 'json', 'networkx', 'roads', 'states', 'sections', 'dimacs', 'board', 'sudoku', 'graphml', 'tsplib', 'csp'] | None
    'What a file is: text, table, dot, map, tree, maze, grid, matrix, json, networkx, roads, states, sections, dimacs, board, sudoku, graphml, tsplib, csp [default: by its ending and shape]'
    start: object | None
    'The start: a state as arad prints it, or with constraints such as A=2,D=1'
    goal: object | None
    'The goal; on a graph, several with commas between'
    edge_cost: str | Callable[[Any, Any, Any], float] | None
    "On a networkx graph: the attribute that is an edge's cost, or a function of (u, v, edge)"
    undirected: bool | None
    'Every edge of a graph file can be followed both ways'
    directed: bool | None
    'The edges of a table or a list are one-way'
    no_diagonals: bool | None
    'On a grid, move up, left, right and down only'
    diagonals: bool | None
    'In a drawn maze, move diagonally too'
    cut_corners: bool | None
    'On a grid, a diagonal may pass blocked cells'
    visit_all: bool | None
    'In a maze, every goal must be visited, in any order'
    misere: bool | None
    'In a heap game, taking the last stone loses'
    normal: bool | None
    'In a heap game, taking the last stone wins'
    distinct: bool | None
    'Of the moves that reach one position, keep only the first'
    take: Words | None
    'In Nim, the amounts that may be taken, such as 1-3 or 1,3,4'
    players: int | None
    'The number of players in Nim, or of payoffs at each leaf of a tree [default: 2]'
    p: int | None
    'Wythoff: p-1 moves may be blocked. Imitation: p-1 imitations in a row [default: 1]'
    m: int | None
    'Wythoff and Imitation: the two amounts differ by less than m [default: 1]'
    reserve: int | None
    "In Poker Nim, each player's reserve [default: 3]"
    colours: int | None
    "Colour australia, or any graph's nodes, with this many colours [default: 3]"
    box: Words | None
    "The rows and columns of a Sudoku's box, such as 3x2 [default: as drawn, or the squarest]"
    empty_capture: bool | None
    'In Kalah, capture even if the opposite pit is empty'
    layers: str | Iterable[Literal['max', 'min', 'chance']] | None
    'Who moves at each level of a tree, repeating: max, min, chance [default: max,min]'
    branching: int | None
    'The tree is a flat list of leaves, and each node has this many children'

class _Budget(TypedDict, total=False):
    max_seconds: float | None
    'Stop the command after this many seconds [default: 20]'
    max_memory: int | None
    'Stop on using about this many MiB [default: 1024]'

class _Searcher(TypedDict, total=False):
    limit: int | None
    'The depth limit, in moves'
    heuristic: Guide | None
    'zero; on a puzzle manhattan, misplaced or pdb; with --visit-all spanning-tree, farthest or count; on a graph a file of estimates'
    weight: float | None
    'The w in f = g + w·h [default: 1 for astar, 2 for wastar]'
    width: int | None
    'How many states a beam keeps [default: 2 for path-beam, 10 for beam]'
    evaluation: Guide | None
    'At a depth limit: zero; in Kalah stores, seeds or mobility; in Othello discs, mobility or corners'
    with_: str | Iterable[Literal['ordering', 'table', 'bounds', 'null-window', 'deepening', 'fail-hard', 'killer', 'history', 'aspiration', 'pvs']] | None
    'What to add to alphabeta: ordering, table, bounds, null-window, deepening, fail-hard, killer, history, aspiration, pvs'
    table_entries: int | None
    "The most entries in alphabeta's table"
    simulations: int | None
    'For mcts: how many simulations [default: 10000]'
    exploration: float | None
    'The exploration constant of mcts [default: √2]'
    all: bool | None
    'For backtracking: count every solution'
    steps: int | None
    'The most tries, generations or repairs of a local search [default: 10000 for min-conflicts, 50000 for annealing, 1000 for genetic]'
    sideways: int | None
    'For hill-climbing: the most sideways moves in a row [default: 0]'
    restarts: int | None
    'For hill-climbing: the most random restarts [default: 0]'
    first_choice: bool | None
    'For hill-climbing: take the first random neighbour that will do'
    temperature: float | None
    "For annealing: the first temperature [default: a typical move's change in value]"
    schedule: Callable[[int], float] | None
    'For annealing: the temperature at each try, from 0. At zero it stops'
    population: int | None
    'For genetic: the states in a generation [default: 100]'
    mutation: float | None
    'For genetic: the probability that a child is mutated [default: 0.3]'
    seed: int | None
    'The seed for everything random [default: 0]'

class _Convention(TypedDict, total=False):
    convention: Literal['standard', 'aima2', 'aima3', 'aima4', 'cs188', 'poole', 'cs188-2024'] | None
    'Whose rules to follow: standard, aima2, aima3, aima4, cs188, poole, cs188-2024 [default: standard]'
    repeats: Literal['none', 'parent', 'path', 'expanded', 'reached', 'replace', 'cheaper'] | None
    'When a child is dropped: none, parent, path, expanded, reached, replace, cheaper'
    goal_test: Literal['generation', 'removal'] | None
    'When to test for the goal: generation, removal'
    children: Literal['given', 'name'] | None
    'The order in which children are listed: given, name'
    first_child: Literal['first', 'last'] | None
    'Which child a depth-first searcher tries first: first, last'
    ties: Literal['fifo', 'lifo', 'name', 'lower-g', 'lower-h'] | None
    'Ties in priority: fifo, lifo, name, lower-g, lower-h'
    outdated: Literal['skip', 'expand'] | None
    'What to do with an entry that a cheaper one has outdated: skip, expand'
    cuts: Literal['on-tie', 'strict'] | None
    'Whether alpha-beta cuts when v ≥ β, or only when v > β: on-tie, strict'

class _Budget2(TypedDict, total=False):
    max_seconds: float | None
    'Stop the command after this many seconds [default: 20]'
    max_memory: int | None
    'Stop on using about this many MiB [default: 1024]'
    max_nodes: int | None
    'Stop a search after it generates this many nodes'
    max_stored: int | None
    'Stop a search that stores this many nodes'

class _BudgetForEachSearch(TypedDict, total=False):
    max_seconds: float | None
    'Stop each search after this many seconds [default: 20]'
    total_seconds: float | None
    'Stop the whole command after this many seconds'
    max_memory: int | None
    'Stop on using about this many MiB [default: 1024]'
    max_nodes: int | None
    'Stop a search after it generates this many nodes'
    max_stored: int | None
    'Stop a search that stores this many nodes'

class _Problem2(TypedDict, total=False):
    as_: Literal['text', 'table', 'dot', 'map', 'tree', 'maze', 'grid', 'matrix', 'json', 'networkx', 'roads', 'states', 'sections', 'dimacs', 'board', 'sudoku', 'graphml', 'tsplib', 'csp'] | None
    'What a file is: text, table, dot, map, tree, maze, grid, matrix, json, networkx, roads, states, sections, dimacs, board, sudoku, graphml, tsplib, csp [default: by its ending and shape]'
    start: object | None
    'The start: a state as arad prints it, or with constraints such as A=2,D=1'
    goal: object | None
    'The goal; on a graph, several with commas between'
    edge_cost: str | Callable[[Any, Any, Any], float] | None
    "On a networkx graph: the attribute that is an edge's cost, or a function of (u, v, edge)"
    undirected: bool | None
    'Every edge of a graph file can be followed both ways'
    directed: bool | None
    'The edges of a table or a list are one-way'
    no_diagonals: bool | None
    'On a grid, move up, left, right and down only'
    diagonals: bool | None
    'In a drawn maze, move diagonally too'
    cut_corners: bool | None
    'On a grid, a diagonal may pass blocked cells'
    visit_all: bool | None
    'In a maze, every goal must be visited, in any order'
    misere: bool | None
    'In a heap game, taking the last stone loses'
    normal: bool | None
    'In a heap game, taking the last stone wins'
    distinct: bool | None
    'Of the moves that reach one position, keep only the first'
    take: Words | None
    'In Nim, the amounts that may be taken, such as 1-3 or 1,3,4'
    p: int | None
    'Wythoff: p-1 moves may be blocked. Imitation: p-1 imitations in a row [default: 1]'
    m: int | None
    'Wythoff and Imitation: the two amounts differ by less than m [default: 1]'
    reserve: int | None
    "In Poker Nim, each player's reserve [default: 3]"
    colours: int | None
    "Colour australia, or any graph's nodes, with this many colours [default: 3]"
    box: Words | None
    "The rows and columns of a Sudoku's box, such as 3x2 [default: as drawn, or the squarest]"
    empty_capture: bool | None
    'In Kalah, capture even if the opposite pit is empty'
    layers: str | Iterable[Literal['max', 'min', 'chance']] | None
    'Who moves at each level of a tree, repeating: max, min, chance [default: max,min]'
    branching: int | None
    'The tree is a flat list of leaves, and each node has this many children'

class _QLearning(TypedDict, total=False):
    episodes: int | None
    'Games of self-play [default: 50000]'
    alpha: float | None
    'The learning rate [default: 0.5]'
    epsilon: float | None
    'The share of moves played at random [default: 0.6]'

class _Budget3(TypedDict, total=False):
    max_seconds: float | None
    'Stop the command after this many seconds [default: 3600]'
    max_memory: int | None
    'Stop on using about this many MiB [default: 1024]'

class MovesOptions(_Problem, _Budget, total=False):
    pass

class SearchOptions(_Problem, _Searcher, _Convention, _Budget2, total=False):
    pass

class CompareOptions(_Problem, _Searcher, _Convention, _BudgetForEachSearch, total=False):
    properties: bool | None
    "Also print the textbook's summary table, and the rules in force"
    output: Path | None
    'Also draw a plot: .svg, .pdf, .png or .tex'
    runs: int | None
    'Run a local search this many times, and give the share solved and the mean steps'

class TraceOptions(_Problem, _Searcher, _Convention, _Budget2, total=False):
    pass

class DrawOptions(_Problem, _Searcher, _Convention, _Budget2, total=False):
    view: Literal['tree', 'states', 'map', 'stones', 'chart', 'board', 'values', 'network'] | None
    'What to draw (a map is of a graph or a grid, a network of constraints, a chart of a heap game, and values of a local search): tree, states, map, stones, chart, board, values, network [default: what suits]'
    max_drawn: int | None
    'Draw no more nodes of a tree than this [default: 300]'
    slides: bool | None
    'Write a 16:9 slide for each step: one .pdf, Beamer overlays in a .tex, or numbered .svg or .png files'
    key_steps: bool | None
    'Make slides of only the steps that cut or back a value up'
    left_to_right: bool | None
    'Lay a graph out from left to right, to suit a slide'

class OverheadOptions(_Convention, _Budget2, total=False):
    branching: Words | None
    'The branching factor b; a list or range (2-10) makes a sweep [default: 10]'
    depth: Words | None
    "The depth d; a list or range makes a sweep [default: 5, or a problem's goal depth]"
    output: Path | None
    'Also draw a plot: .svg, .pdf, .png or .tex'
    plot_nodes: bool | None
    "In a sweep's plot, show N_DLS and N_IDS, and not the overhead"
    as_: Literal['text', 'table', 'dot', 'map', 'tree', 'maze', 'grid', 'matrix', 'json', 'networkx', 'roads', 'states', 'sections', 'dimacs', 'board', 'sudoku', 'graphml', 'tsplib', 'csp'] | None
    'What a file is: text, table, dot, map, tree, maze, grid, matrix, json, networkx, roads, states, sections, dimacs, board, sudoku, graphml, tsplib, csp [default: by its ending and shape]'
    start: object | None
    'The start: a state as arad prints it, or with constraints such as A=2,D=1'
    goal: object | None
    'The goal; on a graph, several with commas between'
    edge_cost: str | Callable[[Any, Any, Any], float] | None
    "On a networkx graph: the attribute that is an edge's cost, or a function of (u, v, edge)"
    undirected: bool | None
    'Every edge of a graph file can be followed both ways'
    directed: bool | None
    'The edges of a table or a list are one-way'
    no_diagonals: bool | None
    'On a grid, move up, left, right and down only'
    diagonals: bool | None
    'In a drawn maze, move diagonally too'
    cut_corners: bool | None
    'On a grid, a diagonal may pass blocked cells'
    visit_all: bool | None
    'In a maze, every goal must be visited, in any order'
    misere: bool | None
    'In a heap game, taking the last stone loses'
    normal: bool | None
    'In a heap game, taking the last stone wins'
    distinct: bool | None
    'Of the moves that reach one position, keep only the first'
    take: Words | None
    'In Nim, the amounts that may be taken, such as 1-3 or 1,3,4'
    players: int | None
    'The number of players in Nim, or of payoffs at each leaf of a tree [default: 2]'
    p: int | None
    'Wythoff: p-1 moves may be blocked. Imitation: p-1 imitations in a row [default: 1]'
    m: int | None
    'Wythoff and Imitation: the two amounts differ by less than m [default: 1]'
    reserve: int | None
    "In Poker Nim, each player's reserve [default: 3]"
    colours: int | None
    "Colour australia, or any graph's nodes, with this many colours [default: 3]"
    box: Words | None
    "The rows and columns of a Sudoku's box, such as 3x2 [default: as drawn, or the squarest]"
    empty_capture: bool | None
    'In Kalah, capture even if the opposite pit is empty'
    layers: str | Iterable[Literal['max', 'min', 'chance']] | None
    'Who moves at each level of a tree, repeating: max, min, chance [default: max,min]'

class AnalyseOptions(_Problem, _Budget2, total=False):
    all_moves: bool | None
    'Find every winning move, even where that costs far more than the verdict'

class TableOptions(_Problem, _Budget2, total=False):
    pass

class CountOptions(_Problem, _Budget2, total=False):
    depth: int | None
    'Count only the nodes at each depth down to this one'

class AuditOptions(_Problem, _Budget2, total=False):
    pass

class CheckOptions(_Problem, _Searcher, _Convention, _Budget, total=False):
    order: Words | None
    'The states as you expanded them; for alphabeta or minimax, the leaves as you evaluated them; for backtracking, the values as you tried them'
    pruned: Words | None
    'The leaves or whole branches that you cut off, in any order, or none'
    path: Words | None
    'The path that you found'
    cost: Words | None
    'Its cost'
    value: Words | None
    'The value of the root'
    domains: Words | None
    "What is left of each domain after --from and inference, such as 'X: 1,2; Y: 2,3'"
    next: Words | None
    'The variable that backtracking takes next, or that and its value'
    values: Words | None
    "The values of a tree's inner nodes, such as 'A=3, B<=2'"
    move: Words | None
    'The best first move'
    generated: Words | None
    'How many nodes are generated'
    expanded: Words | None
    'How many are expanded'
    working: Path | None
    'Your table: the node taken and the frontier at each step, or alpha, beta and each value'

class ExperimentOptions(_Searcher, _Convention, _BudgetForEachSearch, total=False):
    output: Path | None
    'Write a CSV row for each run; --format csv sends the rows to standard output as they end'
    by_depth: bool | None
    'Report nodes and b* against solution depth; -o then draws a plot: .svg, .pdf, .png or .tex'
    threads: int | None
    'How many searches run at once [default: one for each core]'
    count: int | None
    'How many random problems [default: 100]'
    kind: Words | None
    'The file is a table, and holds positions of this problem, such as puzzle or connect4'
    column: Words | None
    "The table's column of positions, by heading or number [default: 1]"
    expect: Words | None
    'Its column of right answers, to check against'
    goal: object | None
    'The goal of every position in the table'
    edge_cost: str | Callable[[Any, Any, Any], float] | None
    "On a networkx graph: the attribute that is an edge's cost, or a function of (u, v, edge)"
    map: Path | None
    'The map for a .scen file, if it is not beside it'
    no_diagonals: bool | None
    'On a grid, move up, left, right and down only'
    diagonals: bool | None
    'In a drawn maze, move diagonally too'
    cut_corners: bool | None
    'On a grid, a diagonal may pass blocked cells'
    box: Words | None
    "The rows and columns of a Sudoku's box, such as 3x2 [default: as drawn, or the squarest]"

class MatchOptions(_Problem2, _Searcher, _Convention, _QLearning, _Budget2, total=False):
    games: int | None
    'How many games [default: 20]'
    opening: int | None
    'Begin each pair of games with this many random moves [default: 0]'
    clock: float | None
    "Each player's seconds for a move; alphabeta:0.5s gives one player their own"
    total_seconds: float | None
    'Stop the match after this many seconds, and make --max-seconds the time for each move'

class TournamentOptions(_Problem2, _Searcher, _Convention, _QLearning, _BudgetForEachSearch, total=False):
    program: Words | None
    'An entrant that is a separate program, which is not sandboxed. Give it once for each'
    against: Searcher | None
    'Fix the sides: every entrant starts against this player, and the mean payoff is the result'
    games: int | None
    'How many games each pair plays [default: 10]'
    opening: int | None
    'Begin each game with this many random moves [default: 2]'
    clock: float | None
    "Each player's seconds for a move; alphabeta:0.5s gives one player their own"
    threads: int | None
    'How many searches run at once [default: one for each core]'
    output: Path | None
    'Keep a record of every game, for replay'
    submissions: Path | None
    "Enter each file or folder in this one as a student's program, confined to a copy of it"
    run: Words | None
    "What starts each submission, in its folder [default: by its program's ending]"
    trust: bool | None
    'Run submissions with all of your rights, as on a system that cannot confine them'
    reports: Path | None
    "Where to write each student's report [default: the submissions' folder, with -reports after its name]"
    gradebook: Path | None
    "Canvas's gradebook or Moodle's grading worksheet, of which a copy is filled in"
    column: Words | None
    "The gradebook's column for this work [default: its title]"
    points: int | None
    'What winning every game is worth in the gradebook [default: 100]'
    force: bool | None
    'Replace reports that this tournament did not write, or that have been edited'

class ReplayOptions(_Budget, total=False):
    game: int | None
    'Which game [default: 1]'

class PlayOptions(_Problem, _Searcher, _Convention, _QLearning, _BudgetForEachSearch, total=False):
    output: Path | None
    'Write a page on which to play a heap game, and do not play here'
    opponent: Searcher | None
    'The other side: perfect, random, human, qlearning, or a game-tree searcher [default: perfect]'
    player: Searcher | None
    'Your side, from the same choices [default: human]'
    names: Words | None
    "The players' names, yours first"
    first: Words | None
    'Who starts: player, opponent, random, or a name [default: player]'
    heaps: Words | None
    'For a heap game named without a position: how many heaps [default: 2-5]'
    stones: Words | None
    'And how many stones in each [default: 1-8]'

class TrainOptions(_Problem, _QLearning, _Budget2, total=False):
    seed: int | None
    'The seed for everything random [default: 0]'
    output: Path | None
    'Also draw a plot: .svg, .pdf, .png or .tex'

class ExerciseOptions(_Budget3, total=False):
    seed: int | None
    'The same seed gives the same exercise [default: 1]'
    convention: Literal['standard', 'aima2', 'aima3', 'aima4', 'cs188', 'poole', 'cs188-2024'] | None
    'Whose rules to follow: standard, aima2, aima3, aima4, cs188, poole, cs188-2024 [default: standard]'
    key: bool | None
    'Print the answer key, not the sheet'
    output: Path | None
    'Write the sheets into this folder and the keys into its folder "keys", as Markdown or, with --format latex, LaTeX'
    students: Words | None
    'One exercise for each student: how many, or a class list'
    force: bool | None
    'Replace sheets and keys that differ from the new ones'

class AssignOptions(_Budget3, total=False):
    title: Words | None
    'What it is called [default: Homework]'
    convention: Literal['standard', 'aima2', 'aima3', 'aima4', 'cs188', 'poole', 'cs188-2024'] | None
    'Whose rules to follow: standard, aima2, aima3, aima4, cs188, poole, cs188-2024 [default: standard]'
    secret: Words | None
    'The same secret gives the same questions [default: a random one]'
    pdf: bool | None
    'Also write each sheet as a PDF'
    force: bool | None
    'Replace sheets that differ from the new ones, and take a student who is in doubt for a new one'

class MarkOptions(_Budget3, total=False):
    output: Path | None
    "Where to write grades and feedback [default: marks, in the homework's folder]"
    overrides: Path | None
    'Your own marks: a table of student, question, points and comment, such as held.csv filled in'
    gradebook: Path | None
    "Canvas's gradebook or Moodle's grading worksheet, of which a copy is filled in"
    column: Words | None
    "The gradebook's column for this work [default: its title]"
    latest: bool | None
    "Of a student's several rows, mark the latest: by the file's times if it has any, or else the last"
    afresh: bool | None
    'Mark these answers alone, and drop those that were marked earlier'
    force: bool | None
    'Replace files that mark did not write, or that have been edited'

class BankOptions(_Budget3, total=False):
    count: int | None
    'How many questions of each kind [default: 30]'
    title: Words | None
    'What it is called [default: Homework]'
    convention: Literal['standard', 'aima2', 'aima3', 'aima4', 'cs188', 'poole', 'cs188-2024'] | None
    'Whose rules to follow: standard, aima2, aima3, aima4, cs188, poole, cs188-2024 [default: standard]'
    secret: Words | None
    'The same secret gives the same questions [default: a random one]'

class CheckSearcherOptions(_Convention, total=False):
    pass
