#!/bin/sh
#SBATCH --job-name=klondike
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append
#
# One task of a Slurm job array: solves the shard with the task's index, and resumes it if it was cut short.
#
#   sbatch --array=0-15 array.sbatch 16 runs/closed 1..100000000 [flags of klondike batch]
#
# writes runs/closed-0.db to runs/closed-15.db. Set KLONDIKE if the program is not on the PATH.
set -eu

if [ $# -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
	echo "usage: sbatch --array=0-LAST array.sbatch SHARDS PREFIX FROM..TO [flags of klondike batch]" >&2
	exit 2
fi

# The number of shards is an argument because SLURM_ARRAY_TASK_COUNT shrinks when only some tasks are resubmitted.
shards=$1 prefix=$2
shift 2
mkdir -p -- "$(dirname -- "$prefix-")"

# Not every cluster confines a task to the cores and memory that it asked for, so pass those on.
# The user's own flags come later, and win.
cpus=${SLURM_CPUS_PER_TASK:-1}
megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * cpus))}
if [ "$megabytes" -gt 0 ]; then
	set -- --memory "$((megabytes * 9 / 10))MiB" "$@"
fi

# With exec, Slurm's SIGTERM reaches the solver itself, which saves and exits.
exec "${KLONDIKE:-klondike}" batch --workers "$cpus" \
	--shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$prefix-$SLURM_ARRAY_TASK_ID.db" "$@"
