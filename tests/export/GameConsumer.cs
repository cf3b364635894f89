// Does what game_consumer.c does, with the exported C# class. That draws its own random numbers, so
// "level" only says whether the move is legal.
using System;
using System.Linq;

static class GameConsumer
{
    static void Main()
    {
        for (string line; (line = Console.ReadLine()) != null;)
        {
            var game = new NoughtsGame();
            foreach (string word in line.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries))
            {
                game.Copy().Play(game.Moves()[0]);
                game.Play(game.Moves().First(move => word == "#" + move || word == NoughtsGame.MoveName(move)));
            }
            Console.WriteLine(
                "{{\"side\":{0},\"result\":{1},\"name\":\"{2}\",\"cells\":[{3}],\"moves\":[{4}],\"best\":[{5}],\"thought\":{6},\"level\":{7}}}",
                game.Side, game.Result, NoughtsGame.MoveName(game.Search(1)), string.Join(",", game.Cells()),
                string.Join(",", game.Moves()), string.Join(",", Enumerable.Range(1, 3).Select(game.Search)),
                game.Think(2000), game.Moves().Contains(game.LevelMove(1)) ? "true" : "false");
        }
    }
}
