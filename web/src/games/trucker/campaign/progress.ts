import type { Campaign, JobSheet } from "../generated/campaign";

export const MAP_PATH = "/campaign";
export const jobPath = (id: string): string => `${MAP_PATH}/${id}`;

export const jobsOf = ({ regions }: Campaign): JobSheet[] => regions.flatMap(({ jobs }) => jobs);
export const isDone = (job: JobSheet): boolean => job.best !== null;
export const starsOf = (job: JobSheet): number => job.goals.filter(({ met }) => met).length;

export function allStars(campaign: Campaign): { earned: number; of: number } {
  const goals = jobsOf(campaign).flatMap((job) => job.goals);
  return { earned: goals.filter(({ met }) => met).length, of: goals.length };
}
