import { describe, expect, test } from 'vitest';
import { fifthEdition } from '../../../test/support/stage.ts';
import { advise, viewOf } from '../../index.ts';

// Unless a test says otherwise, both have every ring 2 and every skill 1: Endurance 8, Composure 8, Focus 4, Vigilance 2.

const CUTS = ['Iaijutsu Cut: Crossing Blade', 'Iaijutsu Cut: Rising Blade'];

/** At the first round's bids, with Aoi ahead in initiative and both in Void stance. */
function ready({ a, b, ...setup } = {}) {
  return fifthEdition({
    open: true,
    gm: false,
    ...setup,
    a: { initiative: 6, honor: 50, techniques: CUTS, 'void-points': 0, ...a },
    b: { initiative: 5, techniques: CUTS, 'void-points': 0, ...b },
  });
}

const begun = (setup) => ready(setup).play('a 0', 'b 0');
const conditionOf = (stage, seat) => stage.view('audience').duelists[seat].condition;
const pointsOf = (stage) => ['a', 'b'].map((seat) => stage.view('audience').tallies[seat].score ?? 0);
const WAIT = (seat) => [`${seat} void`, `${seat} hold`];
/** Aoi is drawn, in both hands, and it is her turn in the second round. Each has 3 strife. */
const drawn = (setup) => begun(setup).play('a void', 'a draw', WAIT('b'), 'a 0', 'b 0');
const FAILS = 'b - - -';

describe('initiative and the round', () => {
  test('the higher Honor finishes first, takes strife even in Void, and keeps the ring as a stance', () => {
    const stage = fifthEdition({ open: true, b: { honor: 60 } });
    expect(stage.asked).toEqual(['b first-ring']);
    stage.play('b void', 'b St S -', 'b keep-2s0o1t');
    expect([stage.sheet('b').strife, stage.asked]).toEqual([1, ['a first-ring']]);
    stage.play('a air+void', 'a S - - -', 'a keep-1s0o0t');
    expect(stage.sheet('a')['void-points']).toBe(0);
    expect(stage.told()).toContain("Ren's initiative is Focus + 2, in Void stance.");
    expect(stage.option('1', 'a').leadsTo).toContain('your initiative is 6');
  });

  test('equal Honor is settled by one die, for the whole duel', () => {
    expect(fifthEdition({ open: true }).play('gm 2').asked).toEqual(['b first-ring']);
  });

  test("each takes the round's number and the bid as strife, and a tie in initiative goes to the lower Honor", () => {
    const stage = ready().play('a 1');
    expect(stage.sheet('a').strife).toBe(1);
    stage.play('b 2');
    expect([stage.sheet('a').strife, stage.sheet('b').strife, stage.asked]).toEqual([2, 3, ['b stance']]);
    stage.play(WAIT('b'), WAIT('a'), 'a 0', 'b 0');
    expect([stage.sheet('a').strife, stage.asked]).toEqual([4, ['a stance']]);
  });

  test('a bid goes up to Focus, and one that would bring on a Finishing Blow says so', () => {
    const { options } = ready({ a: { strife: 5 } }).prompt('a');
    expect(options.map(({ warning }) => warning)).toEqual([
      undefined,
      undefined,
      undefined,
      ...Array(2).fill('Brings on a Finishing Blow'),
    ]);
  });

  test("one may concede at the bids, or before the round's strife Compromises him, and then the winner's Glory has no margin", () => {
    expect(ready().input({ type: 'action', by: 'b', action: 'concede' }).result).toMatchObject({
      winner: 'a',
      awards: { a: 3, b: 0 },
    });
    const stage = ready({ a: { strife: 8 } }).play('a concede');
    expect([stage.result.winner, stage.sheet('a').strife]).toEqual(['b', 8]);
  });

  test('the judges score after round 20, and equal points draw', () => {
    const stage = ready({ a: { composure: 99 }, b: { composure: 99 }, terms: 'death' });
    const idly = ({ actor, options }) =>
      `${actor} ${['0', 'stand', 'forgo', 'endure', 'void', 'hold'].find((id) => options.some((each) => each.id === id))}`;
    while (!stage.result) stage.play(idly(stage.prompt()));
    expect([stage.result.winner, stage.view('a').tallies.a.round]).toEqual([null, 20]);
  });

  test('what the edition does not have is refused', () => {
    expect(() => ready({ undecided: 'draw' })).toThrow(/Leave out "undecided"/);
    expect(() => ready({ from: 'fight' })).toThrow(/Leave out "from"/);
    expect(() => ready({ options: ['one-roll', 'free-draw'] })).toThrow(/takes no other/);
    expect(() => ready({ a: { effects: [{ name: 'Keen', add: '+1k0', to: 'damage' }] } })).toThrow(
      /no place for effects/,
    );
    expect(() => ready({ a: { 'void-points': 3 } })).toThrow(/more than the Void ring/);
  });
});

describe('checks', () => {
  test('a kept explosive success brings a bonus die, ring dice first, and one with strife may be dropped', () => {
    const stage = begun().play('a earth', 'a crossing', 'a Xt - X', 'a keep-2s0o1t+1r1s');
    expect(stage.prompt().dice).toEqual({ ring: 1, skill: 0 });
    stage.play('a St');
    expect(
      stage
        .prompt()
        .options.map(({ label }) => label)
        .sort(),
    ).toEqual(['Drop it', 'Keep it']);
    stage.play('a keep-2s0o1t+0r1s', 'a X', 'a S');
    // Deadliness 5 and 2 bonus successes, less 1 for the clothes.
    expect([stage.sheet('b').fatigue, stage.sheet('a').strife, pointsOf(stage)]).toEqual([6, 2, [9, 0]]);
  });

  test('the keep that is offered first reaches the TN, unless that would bring on a Finishing Blow', () => {
    const usual = (strife) =>
      begun({ a: { strife } }).play('a earth', 'a crossing', 'a St St -').prompt().usual;
    expect([usual(0), usual(6)]).toEqual(['keep-2s0o2t', 'keep-0s0o0t']);
  });

  test.each([
    ['fire', 6, 3],
    ['void', 4, 1],
    ['earth', 4, 3],
  ])(
    'two successes with strife in %s stance give %i fatigue, and leave %i strife',
    (ring, fatigue, strife) => {
      const stage = begun().play(`a ${ring}`, 'a crossing', 'a St St -', 'a keep-2s0o2t');
      expect([stage.sheet('b').fatigue, stage.sheet('a').strife]).toEqual([fatigue, strife]);
    },
  );

  test.each([
    [{ stance: 'air' }, 'crossing', 3],
    [{ stance: 'air', rank: 4 }, 'crossing', 4],
    [{ vigilance: 4 }, 'rising', 4],
  ])('against %o, %s is at TN %i', (b, attack, tn) => {
    expect(begun({ b }).play('a earth', `a ${attack}`).prompt().text).toContain(`at TN ${tn}`);
  });

  test('Water stance has one attack and one support, in either order', () => {
    const stage = begun({ a: { techniques: [] } }).play('a water');
    expect(stage.choices()).not.toContain('strike');
    expect(stage.play('a draw').choices()).toEqual(['strike', 'predict', 'hold']);
    expect(stage.play('a predict').asked).toEqual(['b stance', 'a predict'].reverse());
  });

  test.each([
    ['water', 'soothe+refresh', { a: { strife: 1, fatigue: 1 }, b: { fatigue: 4 } }],
    ['water', 'deadlier+pierce', { b: { fatigue: 6 } }],
    ['fire', 'inflame+deadlier', { b: { strife: 3, fatigue: 5 } }],
  ])('opportunities in %s buy %s', (ring, spend, after) => {
    const stage = begun({ a: { strife: 2, fatigue: 2, melee: 2 } }).play(
      `a ${ring}`,
      'a crossing',
      'a - - SO SO',
      'a keep-2s2o0t',
      `a ${spend}`,
    );
    expect({ a: stage.sheet('a'), b: stage.sheet('b') }).toMatchObject(after);
  });

  test("only the strife of this check can be calmed, and no-inflaming takes Fire's use away", () => {
    const spends = (setup, ring, dice, keep) =>
      begun(setup).play(`a ${ring}`, 'a crossing', `a ${dice}`, `a ${keep}`).choices();
    expect(
      spends({ a: { strife: 3 } }, 'earth', 'Ot - O', 'keep-0s2o1t').filter((id) => /calm/.test(id)),
    ).toEqual(['calm', 'calm+brace']);
    expect(spends({ options: ['no-inflaming'] }, 'fire', 'O - -', 'keep-0s1o0t')).not.toContain('inflame');
  });

  test('Calming Breath sheds strife and fatigue only above half', () => {
    const after = (a) => begun({ a }).play('a void', 'a breathe').sheet('a');
    expect([after({ strife: 3, fatigue: 5 }), after({ strife: 4, fatigue: 4 })]).toMatchObject([
      { strife: 4, fatigue: 4 },
      { strife: 4, fatigue: 4 },
    ]);
  });

  test("Center's dice are secret until they are kept, and are then all gone", () => {
    const stage = ready({ open: false, a: { melee: 2 } }).play(
      'a 0',
      'b 0',
      'a void',
      'a center-melee',
      'a S S',
    );
    expect(JSON.stringify([stage.view('b'), stage.told('b')])).not.toMatch(/reserved-|skill: S S/);
    stage.play(WAIT('b'), 'a 0', 'b 0', 'a earth', 'a crossing', 'a - - - -', 'a keep-2s0o0t');
    expect(stage.told('b')).toContain('brings in dice that were set by: S S');
    expect(stage.view('a').tallies.a['reserved-S']).toBe(0);
  });
});

describe('Predict', () => {
  const predicted = (b) => begun({ b }).play('a void', 'a predict');

  test('a match costs 4 strife, and that stance', () => {
    const stage = predicted().play('a fire', 'b fire');
    expect([stage.sheet('b').strife, stage.choices('b')]).toEqual([5, ['air', 'earth', 'water', 'void']]);
  });

  test('a miss costs nothing, and Void cannot be named', () => {
    expect(predicted().choices('a')).not.toContain('void');
    const stage = predicted().play('b fire', 'a air');
    expect([stage.sheet('b').strife, stage.asked]).toEqual([1, ['b action']]);
  });

  test('a Finishing Blow from it is suffered in the old stance', () => {
    const stage = predicted({ strife: 4, stance: 'air' }).play('a fire', 'b fire', 'a crossing');
    expect(stage.prompt().text).toContain('at TN 3');
  });

  test("it lapses if the predictor's own turn comes first", () => {
    const stage = begun().play(WAIT('a'), 'b void', 'b predict', 'a 0', 'b 2', WAIT('b'));
    expect(stage.asked).toEqual(['a stance']);
  });
});

describe('the Finishing Blow', () => {
  const due = (setup = {}) => ready({ ...setup, b: { strife: 7, ...setup.b } }).play('a 0', 'b 1');

  test('is a critical of twice the deadliness and the bonus successes, and one that meets the objective ends the duel at once', () => {
    const stage = due().play(
      'a crossing',
      'a S S X',
      'a keep-2s0o0t+0r1s',
      'a S',
      'b S - St',
      'b keep-1s0o0t',
    );
    expect(stage.told()).toMatch(/severity 11\..*final severity is 10/s);
    expect(stage.result).toMatchObject({ winner: 'a', awards: { a: 8, b: 0 } });
    expect(pointsOf(stage)).toEqual([19, 0]);
  });

  test('needs a Cut while the blade is sheathed, unless the table plays free-draw', () => {
    expect(due({ a: { techniques: [] } }).told()).toContain('makes no Finishing Blow');
    expect(due({ a: { techniques: [] }, options: ['free-draw'] }).choices()).toEqual(['strike', 'forgo']);
  });

  test('falls only once, and unmasking clears strife for 2 points', () => {
    const stage = due({ a: { initiative: 7 } }).play('a forgo', WAIT('a'), 'b unmask');
    expect([stage.sheet('b').strife, pointsOf(stage)]).toEqual([0, [0, -2]]);
    stage.rule({ kind: 'stat', seat: 'b', key: 'strife', value: 20 }).play(WAIT('b'), 'b stand');
    expect(stage.asked).toEqual(['a bid']);
  });

  test('interrupts an attack whose own strife brings it on, which then goes on with the same dice', () => {
    const stage = begun({ a: { strife: 6 } }).play('a earth', 'a crossing', 'a St St -', 'a keep-2s0o2t');
    expect([stage.asked, stage.sheet('b').fatigue]).toEqual([['b finishing-blow'], 0]);
    stage.play('b crossing', FAILS);
    expect(stage.sheet('b').fatigue).toBe(4);
  });

  test('can itself be interrupted', () => {
    const stage = begun({ a: { strife: 6 }, b: { strife: 7, stance: 'earth' } })
      .play('a earth', 'a crossing', 'a St St -', 'a keep-2s0o2t')
      .play('b crossing', 'b St S -', 'b keep-2s0o1t', 'a forgo');
    expect(stage.prompt().text).toContain("Aoi's Fitness");
  });

  test('of two that are due together, the lower Honor makes the first, and the other follows even so', () => {
    const stage = ready({ a: { strife: 7 }, b: { strife: 7 } }).play('a 1', 'b 1');
    stage.play('b crossing', 'b S S -', 'b keep-2s0o0t', 'a - - -');
    expect(stage.asked).toEqual(['a finishing-blow']);
    expect(stage.play('a forgo').result.winner).toBe('b');
  });

  test('is due at the start for one who comes Compromised', () => {
    expect(ready({ b: { strife: 9 } }).asked).toEqual(['a finishing-blow']);
  });
});

describe('harm', () => {
  const critical = (setup, deadlier = '') =>
    drawn({ ...setup, a: { melee: 3, earth: 3, ...setup?.a } }).play(
      'a earth',
      'a strike',
      'a O - - SO SO -',
      `a keep-2s${deadlier ? 3 : 2}o0t`,
      `a critical${deadlier}`,
    );

  test('a Strike does 4 damage, and two opportunities buy a critical of deadliness 7, but not against Earth stance', () => {
    const stage = critical().play(FAILS);
    expect([stage.sheet('b').fatigue, conditionOf(stage, 'b'), pointsOf(stage)]).toEqual([
      3,
      'Bleeding, scarred',
      [19, 0],
    ]);
    const earth = begun({ a: { melee: 2 } }).play(
      'a void',
      'a draw',
      'b earth',
      'b hold',
      'a 0',
      'b 0',
      'a air',
      'a strike',
      'a - - SO SO',
      'a keep-2s2o0t',
    );
    expect(earth.choices()).not.toContain('critical');
  });

  test('one who is hit first still has his turn, and then more points win', () => {
    const stage = critical().play(FAILS);
    expect(stage.asked).toEqual(['b stance']);
    expect(stage.play(WAIT('b')).told()).toContain(
      'Aoi 19, Ren 0. It is the widest of victories, "no contest".',
    );
  });

  test.each([
    ['S - -', 'keep-1s0o0t', 'Severely Wounded (Void), Bleeding', true],
    ['S S X', 'keep-2s0o0t+0r1s', 'Lightly Wounded (Void), Bleeding', false],
  ])('Fitness of %s, kept as %s, leaves him %s', (dice, keep, condition, isMet) => {
    const stage = critical().play(`b ${dice}`, `b ${keep}`, /X/.test(dice) ? ['b S'] : []);
    expect([conditionOf(stage, 'b'), stage.told().includes('Aoi has met')]).toEqual([condition, isMet]);
  });

  test('a wound raises the TN in its ring, and Bleeding turns kept strife into fatigue', () => {
    const stage = critical({ terms: 'death' }).play('b S - -', 'b keep-1s0o0t', 'b void', 'b crossing');
    expect(stage.prompt().text).toContain('at TN 5');
    // His strife is that of three rounds alone, since he stands in Void.
    expect(stage.play('b St St -', 'b keep-2s0o2t').sheet('b')).toMatchObject({ strife: 6, fatigue: 5 });
  });

  test('one who is Incapacitated by the same attack falls Unconscious, and in a duel to the death is killed or spared', () => {
    const stage = critical({ terms: 'death', b: { fatigue: 6 } }).play(FAILS);
    expect(stage.asked).toEqual(['a mercy']);
    expect(stage.play('a kill').result).toMatchObject({ winner: 'a', dead: ['b'] });
  });

  test('armour that takes all the damage Damages the blade, which raises its TN', () => {
    const stage = begun({ b: { armor: 'plated' }, armored: { a: false, b: true } }).play(
      'a air',
      'a crossing',
      'a S S -',
      'a keep-2s0o0t',
    );
    expect([stage.sheet('b').fatigue, conditionOf(stage, 'a'), pointsOf(stage)]).toEqual([
      0,
      'blade damaged',
      [3, 0],
    ]);
    expect(stage.play(WAIT('b'), 'a 0', 'b 0', 'a air').option('strike').leadsTo).toContain('TN 3');
  });

  test('one who is Compromised cannot defend against the Rising Blade, at TN 1', () => {
    const stage = ready({ a: { initiative: 7 }, b: { strife: 7 } }).play(
      'a 0',
      'b 1',
      'a forgo',
      'a air',
      'a rising',
      'a S - -',
      'a keep-1s0o0t',
    );
    expect([stage.sheet('b').fatigue, stage.prompt().topic]).toEqual([0, 'Fitness']);
  });

  test('a Void point takes the critical in place of the fatigue, and Shattering Parry rerolls Fitness at the cost of the blade', () => {
    const stage = begun({ b: { 'void-points': 2, initiative: 7 } }).play(
      'b void',
      'b draw',
      'a air',
      'a crossing',
      'a S S -',
      'a keep-2s0o0t',
    );
    stage.play('b stand-open', 'b resist', 'b - - -', 'b parry', 'b S S S', 'b keep-2s0o0t');
    expect(stage.sheet('b')).toMatchObject({ fatigue: 0, 'void-points': 0 });
    expect(conditionOf(stage, 'b')).toBe('Lightly Wounded (Void), Bleeding, blade damaged');
  });

  /** A Finishing Blow of 10, which the Crane moves. */
  const finished = (severity) =>
    ready({ a: { school: 'Kakita Duelist', rank: 6 }, b: { strife: 9 } }).play(
      'a crossing',
      'a S S -',
      'a keep-2s0o0t',
      `a ${severity - 10}`,
      FAILS,
    );

  test.each([
    [4, 'Lightly Wounded (Void), Bleeding'],
    [5, 'Severely Wounded (Void), Bleeding'],
    [6, 'Severely Wounded (Void), Bleeding'],
    [7, 'Bleeding, scarred'],
    [8, 'Bleeding, scarred'],
    [9, 'Bleeding, maimed'],
    [11, 'Bleeding, maimed'],
    [12, 'Dying (3 rounds)'],
    [13, 'Dying (3 rounds)'],
    [14, 'Dying (1 round)'],
    [15, 'Dying (1 round)'],
  ])('a severity of %i leaves him %s', (severity, condition) => {
    expect(conditionOf(finished(severity), 'b')).toContain(condition);
  });

  test('a severity of 16 kills, and at first blood the game master is told', () => {
    const stage = finished(16);
    expect(stage.result).toMatchObject({ winner: 'a', dead: ['b'] });
    expect(stage.told()).toContain('may cost Honor');
  });
});

describe('schools and kata', () => {
  const blow = (a, b) =>
    ready({ a, b: { strife: 9, ...b }, armored: { a: true, b: true } }).play('a crossing');
  const HIT = ['a S S -', 'a keep-2s0o0t'];

  test('the Crane moves a critical by up to his rank, and then the Crab takes off resistance and rank', () => {
    const stage = blow(
      { school: 'Kakita Duelist', rank: 2 },
      { school: 'Hida Defender School', armor: 3 },
    ).play(HIT);
    expect(stage.choices()).toEqual(['-2', '-1', '0', '1', '2']);
    expect(stage.play('a 2', 'b blunt').told()).toMatch(/severity 12\.\n.*severity 8\./);
  });

  test('short of a duel to the death, the Crane is warned of a maiming, and not advised one that gains nothing', () => {
    const stage = blow({ school: 'Kakita Duelist', rank: 2 }, { fatigue: 30 }).play(HIT);
    expect(['-2', '-1'].map((id) => stage.option(id).warning)).toEqual(['May scar', 'May maim']);
    expect(advise(viewOf(stage.duel, 'a'), stage.prompt()).options[0].id).toBe('-2');
  });

  test('the Dragon wards, and the attacker picks the successes to reroll', () => {
    const stage = blow({}, { techniques: ['Way of the Dragon'] }).play('b ward', 'a S St O');
    expect(stage.prompt().options.map(({ label }) => label)).toEqual(['Reroll ring St', 'Reroll ring S']);
    expect(stage.play('a reroll-2', 'a -').choices()).not.toContain('keep-2s0o1t');
  });

  test("the Dragon's trap lowers his next TN, and keeps a hand off the blade", () => {
    const stage = begun({ a: { stance: 'air' }, b: { school: 'Mirumoto Two-Heavens Adept' } }).play(
      'a air',
      'a crossing',
      'b trap',
      'a - - -',
    );
    stage.play('b water', 'b draw');
    expect([
      stage.view('a').duelists.b.reserves.find(({ label }) => label === 'Blade').value,
      stage.option('strike').leadsTo,
    ]).toEqual(['one-handed', expect.stringContaining('TN 2')]);
  });

  test('the Lion trades no more strife than he has', () => {
    const stage = begun({ a: { school: 'Akodo Commander', rank: 3 } }).play('a air', 'a crossing', HIT);
    expect(stage.choices()).toEqual(['0', '1']);
    stage.play('a 1');
    expect([stage.sheet('a'), stage.sheet('b')]).toMatchObject([{ strife: 0, fatigue: 1 }, { fatigue: 5 }]);
  });

  test('the Phoenix cancels the strife of one check in a duel', () => {
    const stage = begun({ a: { school: 'Shiba Guardian', rank: 2, strife: 7, fatigue: 3 } }).play(
      'a air',
      'a crossing',
      'a St St -',
      'a keep-2s0o2t',
      'a cancel',
    );
    expect([stage.sheet('a'), stage.asked]).toMatchObject([{ strife: 6, fatigue: 1 }, ['b stance']]);
  });

  test('Strike with No Thought comes at rank 6, in Void stance, and is a critical', () => {
    const at = (rank, ring) => begun({ a: { school: 'Kakita Duelist', rank } }).play(`a ${ring}`);
    for (const stage of [at(5, 'void'), at(6, 'air')]) expect(stage.choices()).not.toContain('no-thought');
    expect(at(6, 'void').play('a no-thought', HIT).told()).toContain('critical of severity 5');
  });

  test('Heartpiercing Strike is at TN 4 and is resisted at TN 3, and a miss raises it by 2 until a quiet turn', () => {
    const fire = () =>
      drawn({
        a: { fire: 4, composure: 30, techniques: ['Heartpiercing Strike'] },
        b: { composure: 30 },
      }).play('a fire', 'a heartpiercing');
    expect(fire().play('a S S S S -', 'a keep-4s0o0t').prompt().text).toContain('at TN 3');
    const stage = fire().play('a - - - - -', WAIT('b'), 'a 0', 'b 0', 'a fire');
    expect(stage.option('heartpiercing').leadsTo).toContain('TN 6');
    expect(stage.play('a hold', WAIT('b'), 'a 0', 'b 0', 'a fire').option('heartpiercing').leadsTo).toContain(
      'TN 4',
    );
  });

  test("Striking as Fire lasts to the end of the striker's next turn", () => {
    const kindled = () =>
      begun({
        a: { melee: 2, composure: 30, techniques: [...CUTS, 'Striking as Fire'] },
        b: { composure: 30 },
      }).play('a fire', 'a crossing', 'a O O - -', 'a keep-0s2o0t', 'a kindle-2', WAIT('b'), 'a 0', 'b 0');
    const CRITICAL = ['a earth', 'a strike', 'a - - SO SO', 'a keep-2s2o0t', 'a critical'];
    expect(kindled().play(CRITICAL).told()).toContain('critical of severity 9');
    expect(kindled().play(WAIT('a'), WAIT('b'), 'a 0', 'b 0', CRITICAL).told()).toContain(
      'critical of severity 7',
    );
  });

  test('Striking as Earth raises resistance, and Striking as Water lowers it', () => {
    const stage = begun({
      a: { techniques: [...CUTS, 'Striking as Earth'] },
      b: { techniques: [...CUTS, 'Striking as Water'] },
    });
    stage.play(
      'a earth',
      'a crossing',
      'a O O -',
      'a keep-0s2o0t',
      'a harden-2',
      'b water',
      'b crossing',
      'b S - SO',
      'b keep-2s1o0t',
      'b erode',
    );
    expect(stage.sheet('a').fatigue).toBe(3);
  });
});

describe("the table's own choices", () => {
  const spent = (ring, spend, setup) =>
    begun(setup).play(`a ${ring}`, 'a crossing', 'a O O -', 'a keep-0s2o0t', `a ${spend}`);

  test('Air gives the next check a kept opportunity', () => {
    const stage = spent('air', 'foresee').play(WAIT('b'), 'a 0', 'b 0', 'a air', 'a strike', 'a S S -');
    expect(stage.prompt().usual).toBe('keep-2s1o0t');
  });

  test("Air tells the foe's strife", () => {
    expect(spent('air', 'observe', { open: false, b: { strife: 2 } }).told('a')).toContain('Strife 3');
  });

  test("Fire's menace costs an attacker 2 strife", () => {
    expect(spent('fire', 'menace').play('b void', 'b predict').sheet('b').strife).toBe(5);
  });

  test('Void lowers the next TN in another ring', () => {
    expect(
      spent('void', 'attune-fire').play(WAIT('b'), 'a 0', 'b 0', 'a fire').option('strike').leadsTo,
    ).toContain('TN 1');
  });

  test('Earth takes severity off the next critical', () => {
    const stage = spent('earth', 'brace-2', { a: { strife: 6 } }).play(
      'b fire',
      'b crossing',
      'b O - -',
      'b keep-0s1o0t',
      'b inflame',
    );
    expect(stage.play('b strike', 'b S S -', 'b keep-2s0o0t').told()).toContain(
      'braced, which makes the severity 8',
    );
  });

  test('an adversity rerolls two successes and gives a Void point on a failure, and rules a distinction out', () => {
    const stage = begun({ a: { advantages: ['Sure Hand'], disadvantages: ['Old Wound'] } }).play(
      'a air',
      'a crossing',
      'a S S -',
      'a adversity',
      'a - -',
    );
    expect(stage.choices()).not.toContain('distinction');
    expect(stage.play('a anxiety').sheet('a')).toMatchObject({
      'void-points': 2,
      strife: 4,
    });
  });
});

describe('the options', () => {
  const oneRoll = (setup) =>
    fifthEdition({
      open: true,
      gm: false,
      options: ['one-roll'],
      ...setup,
      a: { 'void-points': 0, ...setup?.a },
      b: { 'void-points': 0 },
    }).play('a fire', 'b air');

  test('in one roll, more successes win, with a critical of 14 and the bonus successes', () => {
    const stage = oneRoll().play('a St St -', 'a keep-2s0o2t', 'b S - -', 'b keep-1s0o0t', FAILS);
    expect([stage.result.winner, stage.sheet('a').strife]).toEqual(['a', 0]);
    expect(stage.told()).toContain('final severity is 15');
  });

  test('with equal successes each is cut, and the higher final severity wins', () => {
    const stage = oneRoll().play('a - - -', FAILS, 'a S - -', 'a keep-1s0o0t', FAILS);
    expect(stage.result).toMatchObject({ winner: 'a', dead: [] });
  });

  test('in one cut each has one attack, and the judges score the first round', () => {
    const stage = begun({ options: ['one-cut'] }).play('a water', 'a crossing', 'a S S -', 'a keep-2s0o0t');
    expect(stage.choices().filter((id) => /strike|center/.test(id))).toEqual([]);
    expect(stage.play('a hold', WAIT('b')).result).toMatchObject({ winner: 'a' });
  });
});

describe('secrets and rulings', () => {
  test('strife and fatigue are seen by their owner and the game master alone', () => {
    const stage = ready({ open: false, gm: true, b: { strife: 3, fatigue: 2 } }).rule({
      kind: 'stat',
      seat: 'b',
      key: 'fatigue',
      value: 7,
    });
    expect(['gm', 'b', 'a', 'audience'].map((viewer) => stage.view(viewer).duelists.b.wounds)).toEqual([
      ...Array(2).fill({ strife: 4, fatigue: 7 }),
      {},
      {},
    ]);
    expect(stage.told('a')).not.toContain('to 7');
    expect(stage.rule({ kind: 'adjourn' }).told('audience')).not.toMatch(/(Strife|Fatigue) \d/);
  });

  test('the game master changes a pool and a TN, and corrects a face', () => {
    const stage = begun({ gm: true })
      .rule({ kind: 'pool', seat: 'a', roll: 'attack', pool: '+1r' })
      .rule({ kind: 'tn', seat: 'a', roll: 'attack', tn: 3 });
    expect(stage.play('a air', 'a crossing').prompt().text).toContain('3 ring dice and 1 skill die, at TN 3');
    stage
      .play('a S S - -', 'a keep-2s0o0t')
      .rule({ kind: 'dice', seat: 'a', roll: 'attack', dice: 'S S S -' });
    expect(stage.play('a keep-3s0o0t').sheet('b').fatigue).toBe(4);
    expect(() => stage.rule({ kind: 'pool', seat: 'a', roll: 'attack', pool: '7k4' })).toThrow(/3r2s/);
  });
});
