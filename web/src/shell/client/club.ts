/** The routes of the lobby, invitations, ratings and leagues. */

import type {
  ClubNews,
  Earned,
  Invitee,
  LeagueCard,
  LeaguePage,
  LeagueTable,
  LeagueTerms,
  NewLeague,
  PlayerPage,
  RatedPlayer,
} from "../../generated/club";
import type { SeatTokens } from "../../generated/server";
import { request } from "./api";

export const CLUB_PATH = "/club";
export const playerPath = (id: string): string => `/players/${id}`;
export const leaguePath = (id: string): string => `/leagues/${id}`;

export const clubApi = {
  news: () => request<ClubNews>("club"),
  sit: (table: string) => request<SeatTokens>(`tables/${table}/sit`, {}),
  invitees: (table: string) => request<Invitee[]>(`tables/${table}/invitees`),
  invite: (table: string, player: string) =>
    request<Invitee[]>(`tables/${table}/invitees`, { players: [player] }),
  accept: (invitation: string) => request<SeatTokens>(`invitations/${invitation}/accept`, {}),
  decline: (invitation: string) => request<ClubNews>(`invitations/${invitation}/decline`, {}),
  player: (id: string, skip = 0) => request<PlayerPage>(`players/${id}?skip=${skip}`),
  achievements: (id: string) => request<Earned[]>(`players/${id}/achievements`),
  ratings: (game: string) => request<RatedPlayer[]>(`games/${game}/ratings`),
};

export const leagueApi = {
  create: (league: NewLeague) => request<LeagueCard>("leagues", league),
  page: (id: string) => request<LeaguePage>(`leagues/${id}`),
  preview: (id: string, invite: string) => request<LeagueCard>(`leagues/${id}/preview`, { invite }),
  join: (id: string, invite: string) => request<LeagueCard>(`leagues/${id}/join`, { invite }),
  openTable: (id: string, table: LeagueTable) => request<SeatTokens>(`leagues/${id}/tables`, table),
  setTerms: (id: string, terms: LeagueTerms) => request(`leagues/${id}/terms`, terms),
  renewInvitation: (id: string) => request(`leagues/${id}/invite`, {}),
  remove: (id: string, player: string) => request(`leagues/${id}/remove`, { player }),
};
