import assert from "node:assert/strict";
import { test } from "node:test";
import { Queue } from "../../www/workers/queue.js";

/** The order in which tasks run, as one letter for each slice. Each task is a name, an urgency, a goal and its slices. */
function served(tasks, arrivals = {}) {
  const queue = new Queue();
  const add = ([name, urgency, goal, slices]) => queue.add({ name, urgency, goal, slices });
  tasks.forEach(add);
  let order = "";
  for (let task = queue.next(); task; task = queue.next()) {
    order += task.name;
    if (--task.slices === 0) queue.delete(task);
    if (arrivals[order.length]) add(arrivals[order.length]);
  }
  return order;
}

test("requested tasks run first, then those of visible elements, then prefetches", () => {
  const tasks = [
    ["a", "prefetch", "1", 2],
    ["b", "in-view", "1", 2],
    ["c", "requested", "2", 2],
  ];
  assert.equal(served(tasks), "ccbbaa");
});

test("goals run one at a time, oldest first", () => {
  assert.equal(served([..."abc"].map((name) => [name, "in-view", name, 3])), "aaabbbccc");
});

test("tasks with one goal take turns", () => {
  const tasks = [
    ["a", "requested", "1", 4],
    ["b", "requested", "2", 1],
    ["c", "requested", "1", 1],
  ];
  assert.equal(served(tasks), "acaaab");
});

test("an urgent task interrupts, and the interrupted goal resumes after it", () => {
  const tasks = [..."ab"].map((name) => [name, "in-view", name, 3]);
  assert.equal(served(tasks, { 1: ["c", "requested", "c", 2] }), "accaabbb");
});
