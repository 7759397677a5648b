import type { Table } from "../../../contract/game";
import type { CruiseCatalogue, CruiseOffer, CruiseView } from "../generated/views";

export type CruiseTable = Table<CruiseView, CruiseOffer, CruiseCatalogue>;
