using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Threading;
using System.Threading.Tasks;

class Program {
    static void Main() {
        string action = Console.ReadLine();
        var kept = new List<long[]>();
        if (action == "crash") Console.WriteLine(kept.First().Length);
        while (action == "hoard") kept.Add(Enumerable.Repeat(1L, 1 << 17).ToArray());
        if (action == "huge") Console.WriteLine(new long[2000000, 2000000].Length);
        if (action == "recurse") Depth.Of(500000);
        if (action == "endless") Depth.Of(-1);
        if (action == "thread") {
            var thread = new Thread(() => { GC.Collect(); Depth.Of(500000); }, 64 << 20);
            thread.Start();
            thread.Join();
            Task.Run(() => BigInteger.Pow(2, 100)).Wait();
        }
        Console.WriteLine("好");
    }
}
