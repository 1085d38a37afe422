// A user's first lines against types generated from docs/openapi.json. They must compile without a cast.
import createClient from "openapi-fetch";
import type { paths } from "../target/api.js";

const api = createClient<paths>({ baseUrl: "http://localhost:8080" });

const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const solved = await api.POST("/sudoku/solve", { body: { puzzle } });
console.log(solved.data?.status, solved.data?.solutions[0]);

const { data, error } = await api.GET("/sudoku/generate", { params: { query: { difficulty: "hard" } } });
if (error) throw new Error(error.detail);
const another = await api.GET("/sudoku/generate", { params: { query: { difficulty: data.difficulty } } });
console.log(data.clues, another.data?.clues);
