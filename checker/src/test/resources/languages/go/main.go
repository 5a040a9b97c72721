package main

import (
	"bufio"
	"fmt"
	"os"
	"time"
)

func main() {
	var action string
	fmt.Fscan(bufio.NewReader(os.Stdin), &action)
	switch action {
	case "crash":
		fmt.Println([]int{}[len(action)])
	case "hoard":
		var kept [][]byte
		for {
			block := make([]byte, 1<<20)
			for i := 0; i < len(block); i += 4096 {
				block[i] = 1
			}
			kept = append(kept, block)
		}
	case "huge":
		fmt.Println(make([]int64, len(action)<<40)[len(action)])
	case "recurse":
		depth(500000)
	case "endless":
		depth(-1)
	case "thread":
		done := make(chan int)
		go func() { time.Sleep(time.Millisecond); done <- depth(10) }()
		<-done
	}
	fmt.Println("好")
}
