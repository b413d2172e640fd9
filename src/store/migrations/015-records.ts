import type { Schema } from '../schema.ts';

/** What the progress page counts, worked out for the games that are already stored. */
export async function records(schema: Schema): Promise<void> {
  for (const column of ['final_score integer', 'best_word text', 'best_score integer', 'longest_word text']) {
    await schema.addColumn('game_seats', column);
  }
  await schema.createTable(
    'move_times',
    `user_id text not null references users (id) on delete cascade,
     at bigint not null,
     primary key (user_id, at)`,
  );
  await schema.addColumn('kept_words', 'points_earned integer not null default 0');
  await schema.addColumn('kept_words', 'practice_points integer not null default 0');

  const json = (column: string): string => (schema.dialect === 'sqlite' ? column : `cast(${column} as json)`);
  const field = (name: string): string => `(${json('event')} ->> '${name}')`;
  const score = `cast(${field('score')} as integer)`;
  const isOwn = `game_events.game_id = game_seats.game_id and cast(${field('seat')} as integer) = game_seats.seat`;
  const isPlay = `${field('kind')} = 'play'`;
  const topPlay = (value: string, by: string): string =>
    `(select ${value} from game_events where ${isOwn} and ${isPlay} order by ${by} desc, number limit 1)`;

  await schema.run(`update game_seats set
      final_score = (select cast(${json('scores')} ->> cast(game_seats.seat as integer) as integer) from games
        where id = game_seats.game_id and not exists (
          select 1 from game_events where game_id = games.id and ${field('kind')} = 'resign')),
      best_word = ${topPlay(field('word'), score)},
      best_score = ${topPlay(score, score)},
      longest_word = ${topPlay(field('word'), `length(${field('word')})`)}
    where kind = 'person'
      and game_id in (select id from games where api = 'v1' and rules = 'standard' and status = 'over')
      and game_id not in (select game_id from game_seats where kind = 'local')`);

  await schema.run(`insert into move_times (user_id, at)
    select distinct user_id, happened_at - happened_at % 900000
    from game_seats join games on games.id = game_seats.game_id join game_events on ${isOwn}
    where user_id is not null and api = 'v1' and ${field('kind')} <> 'resign'`);

  // A card's other anagrams, and plays from before its last miss, cannot be told from the logs.
  await schema.run(`update kept_words set points_earned = earned.points from (
      select user_id, guid, sum(share) as points from (
        select kept_words.user_id, guid, ${score} / count(*) over (partition by game_events.game_id, number) as share
        from kept_words
        join game_seats on game_seats.user_id = kept_words.user_id and game_seats.kind = 'person'
          and (ended_at is null or ended_at >= kept_at)
        join games on games.id = game_seats.game_id and rules = 'standard'
        join game_events on game_events.game_id = games.id and happened_at >= kept_at
          and event like '%{"word":"' || word || '"%'
        where times_used > 0 and ${isOwn}) as shares
      group by user_id, guid) as earned
    where kept_words.user_id = earned.user_id and kept_words.guid = earned.guid`);
}
